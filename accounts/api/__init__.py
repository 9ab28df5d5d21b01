"""Gather the accounts' API routes, for `bowang.urls`."""

from accounts.api import carrying, entry, friends, messages, own

urlpatterns = [
    *entry.urlpatterns,
    *own.urlpatterns,
    *carrying.urlpatterns,
    *friends.urlpatterns,
    *messages.urlpatterns,
]
