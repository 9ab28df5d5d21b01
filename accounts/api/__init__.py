from accounts.api import friends, own

urlpatterns = [*own.urlpatterns, *friends.urlpatterns]
