"""The addresses of the wallet's pages, which `bowang.urls` puts under /wallet/."""

from wallet.views import beans, limits, orders, paying, shop

urlpatterns = [
    *beans.urlpatterns,
    *shop.urlpatterns,
    *orders.urlpatterns,
    *paying.urlpatterns,
    *limits.urlpatterns,
]
