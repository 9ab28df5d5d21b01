"""The hall's settings."""

from django.contrib import admin
from unfold.admin import ModelAdmin

from bowang.core.models import Policy

admin.site.register(Policy, ModelAdmin)
