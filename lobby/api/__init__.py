from lobby.api import own_data, play, players, rooms

urlpatterns = [
    *play.urlpatterns,
    *rooms.urlpatterns,
    *players.urlpatterns,
    *own_data.urlpatterns,
]
