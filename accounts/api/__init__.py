"""Gather the accounts' API routes, for `bowang.urls`."""

from accounts.api import carrying, entry, friends, messages, own, preferences

urlpatterns = [
    *entry.urlpatterns,
    *own.urlpatterns,
    *preferences.urlpatterns,
    *carrying.urlpatterns,
    *friends.urlpatterns,
    *messages.urlpatterns,
]
