from lobby.api import hands, own_data, play, players, rooms

urlpatterns = [
    *hands.urlpatterns,
    *play.urlpatterns,
    *rooms.urlpatterns,
    *players.urlpatterns,
    *own_data.urlpatterns,
]
