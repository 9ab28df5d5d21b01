from lobby.api import play, reports, rooms, watching

urlpatterns = [
    *play.urlpatterns,
    *rooms.urlpatterns,
    *watching.urlpatterns,
    *reports.urlpatterns,
]
