from lobby.api import play, rooms

urlpatterns = [
    *play.urlpatterns,
    *rooms.urlpatterns,
]
