"""This feature's routes, which `lobby.urls` gathers."""

from lobby.rooms import api, score_card_api, score_card_views, views

urlpatterns = [*views.urlpatterns, *score_card_views.urlpatterns]
api_urlpatterns = [*api.urlpatterns, *score_card_api.urlpatterns]
