from lobby.api import hands, own_data, play, players, reports, rooms, score_cards, watching

urlpatterns = [
    *hands.urlpatterns,
    *play.urlpatterns,
    *rooms.urlpatterns,
    *players.urlpatterns,
    *own_data.urlpatterns,
    *watching.urlpatterns,
    *reports.urlpatterns,
    *score_cards.urlpatterns,
]
