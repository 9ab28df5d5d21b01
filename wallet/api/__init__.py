"""The wallet's REST routes, which `bowang.urls` puts under /api/v1/."""

from wallet.api import beans, limits, orders

urlpatterns = [*beans.urlpatterns, *orders.urlpatterns, *limits.urlpatterns]
