from wallet.views import beans, limits, orders, shop

urlpatterns = [*beans.urlpatterns, *shop.urlpatterns, *orders.urlpatterns, *limits.urlpatterns]
