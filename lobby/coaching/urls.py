"""This feature's routes, which `lobby.urls` gathers."""

from django.urls import URLPattern

from lobby.coaching import api

urlpatterns: list[URLPattern] = []
api_urlpatterns = api.urlpatterns
