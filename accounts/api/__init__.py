from accounts.api import entry, friends, own

urlpatterns = [*entry.urlpatterns, *own.urlpatterns, *friends.urlpatterns]
