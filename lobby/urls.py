from django.urls import path

from lobby.views import (
    butler,
    friends,
    front,
    hall,
    hands,
    own_data,
    players,
    rooms,
    rules,
    score_cards,
    seat,
    tables,
)

urlpatterns = [
    *front.urlpatterns,
    path("games/<slug:game>/practice/", hall.start_practice, name="start_practice"),
    path("games/<slug:game>/guided/", hall.guided, name="guided"),
    path("games/<slug:game>/match/<slug:tier>/", hall.enter_match, name="enter_match"),
    path("games/<slug:game>/rules/", rules.rules, name="rules"),
    path("judge/<slug:kind>/", rules.judge, name="judge"),
    path("match/", hall.match, name="match"),
    path("tables/<uuid:table_id>/", tables.table, name="table"),
    *friends.urlpatterns,
    *rooms.urlpatterns,
    *seat.urlpatterns,
    *score_cards.urlpatterns,
    *hands.urlpatterns,
    *players.urlpatterns,
    *own_data.urlpatterns,
    *butler.urlpatterns,
]
