"""Gather the accounts' API routes, for `bowang.urls`."""

from accounts.api import entry, friends, messages, own

urlpatterns = [*entry.urlpatterns, *own.urlpatterns, *friends.urlpatterns, *messages.urlpatterns]
