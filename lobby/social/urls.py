"""This feature's routes, which `lobby.urls` gathers."""

from lobby.social import api, invitation_api, views

urlpatterns = views.urlpatterns
api_urlpatterns = [*api.urlpatterns, *invitation_api.urlpatterns]
