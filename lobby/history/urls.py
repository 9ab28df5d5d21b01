"""This feature's routes, which `lobby.urls` gathers."""

from lobby.history import api, record_api, study_views, views

urlpatterns = views.urlpatterns + study_views.urlpatterns
api_urlpatterns = api.urlpatterns + record_api.urlpatterns
