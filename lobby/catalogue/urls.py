"""This feature's routes, which `lobby.urls` gathers."""

from django.urls import URLPattern

from lobby.catalogue import views

urlpatterns = views.urlpatterns
api_urlpatterns: list[URLPattern] = []
