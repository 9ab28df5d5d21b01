from wallet.api import beans, limits, orders

urlpatterns = [*beans.urlpatterns, *orders.urlpatterns, *limits.urlpatterns]
