"""Gather every feature's pages and API routes, for `bowang.urls`."""

from lobby import features

_MODULES = features.load("urls")

urlpatterns = [route for module in _MODULES for route in module.urlpatterns]
api_urlpatterns = [route for module in _MODULES for route in module.api_urlpatterns]
