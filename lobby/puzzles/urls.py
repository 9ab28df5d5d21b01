"""This feature's routes, which `lobby.urls` gathers."""

from lobby.puzzles import api, views

urlpatterns = views.urlpatterns
api_urlpatterns = api.urlpatterns
