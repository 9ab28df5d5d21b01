from accounts.api import friends, messages, own

urlpatterns = [*own.urlpatterns, *friends.urlpatterns, *messages.urlpatterns]
