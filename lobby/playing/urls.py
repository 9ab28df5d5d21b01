"""This feature's routes, which `lobby.urls` gathers."""

from django.urls import URLPattern

from lobby.playing import strip_views, views

urlpatterns = [*views.urlpatterns, *strip_views.urlpatterns]
api_urlpatterns: list[URLPattern] = []
