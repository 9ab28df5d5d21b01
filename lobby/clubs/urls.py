"""This feature's routes, which `lobby.urls` gathers."""

from django.urls import URLPattern

from lobby.clubs.api import clubs, members, results, seasons, tables

urlpatterns: list[URLPattern] = []
api_urlpatterns = [route for each in (clubs, members, tables, results, seasons) for route in each.urlpatterns]
