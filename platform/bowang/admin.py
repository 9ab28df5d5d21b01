"""Django finds the back-office's pages by importing this."""

import pkgutil
from importlib import import_module

from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from django.contrib import admin
from django.contrib.auth.models import Group
from knox.models import AuthToken

from bowang import office

for module in pkgutil.walk_packages(office.__path__, f"{office.__name__}."):
    import_module(module.name)

admin.site.unregister(
    [model for model in (Authenticator, AuthToken, EmailAddress, Group) if admin.site.is_registered(model)]
)
