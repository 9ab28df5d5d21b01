from lobby.api import hands, play, rooms

urlpatterns = [
    *hands.urlpatterns,
    *play.urlpatterns,
    *rooms.urlpatterns,
]
