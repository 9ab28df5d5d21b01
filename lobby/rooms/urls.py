"""This feature's routes, which `lobby.urls` gathers."""

from lobby.rooms import api, preset_api, preset_views, score_card_api, score_card_views, views

urlpatterns = [*views.urlpatterns, *preset_views.urlpatterns, *score_card_views.urlpatterns]
api_urlpatterns = [*api.urlpatterns, *preset_api.urlpatterns, *score_card_api.urlpatterns]
