"""This feature's routes, which `lobby.urls` gathers. Its switches are on the account page."""

from django.urls import URLPattern

from lobby.push import api

urlpatterns: list[URLPattern] = []
api_urlpatterns = api.urlpatterns
