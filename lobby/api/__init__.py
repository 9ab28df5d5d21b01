from lobby.api import play, rooms, score_cards

urlpatterns = [
    *play.urlpatterns,
    *rooms.urlpatterns,
    *score_cards.urlpatterns,
]
