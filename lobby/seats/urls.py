"""This feature's routes, which `lobby.urls` gathers."""

from django.urls import URLPattern

from lobby.seats import question

urlpatterns = question.urlpatterns
api_urlpatterns: list[URLPattern] = []
