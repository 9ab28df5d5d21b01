"""Import every feature's `office` module or package, so that its pages register. Django imports this."""

import pkgutil
from importlib import import_module

from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from django.contrib import admin
from django.contrib.auth.models import Group
from knox.models import AuthToken

for package in ("bowang.office", "bowang.backups", "accounts", "wallet", "games.tables", "lobby"):
    for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
        if "office" in module.name.split("."):
            import_module(module.name)

admin.site.unregister(
    [model for model in (Authenticator, AuthToken, EmailAddress, Group) if admin.site.is_registered(model)]
)
