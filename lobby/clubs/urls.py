"""This feature's routes, which `lobby.urls` gathers."""

from lobby.clubs.api import clubs, members, results, seasons, tables
from lobby.clubs.pages import cards, entering, hall, managing, people, presets, standings

_PAGES = (entering, hall, people, managing, presets, cards, standings)

urlpatterns = [route for each in _PAGES for route in each.urlpatterns]
api_urlpatterns = [route for each in (clubs, members, tables, results, seasons) for route in each.urlpatterns]
