"""An established rating rests on several opponents, and only on hands that count."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from lobby.ratings import formula, leaderboards, standings
from lobby.ratings.models import Standing

pytestmark = pytest.mark.usefixtures("with_auction")


@pytest.fixture
def beat(drive):
    def play(winner, loser):
        table = drive(users=[winner, loser], game="auction").deal()
        table.send(1, type="leave")
        table.play_out()
        standings.count_waiting_hands()

    return play


def test_one_partners_gifts_neither_establish_a_rating_nor_lead_the_board(guest, beat):
    farmer, partner, honest = guest(), guest(), guest()
    for _hand in range(22):
        beat(farmer, partner)
    for _opponent in range(2):
        beat(honest, guest())
    [farmed] = standings.of(farmer)
    assert (farmed.rated_hands, farmed.opponents, farmed.provisional) == (22, 1, True)
    board = leaderboards.board(viewer=farmer, game="auction", among="all")
    assert [place.standing.user for place in board.places[:2]] == [honest, farmer]
    assert board.own.number == 2

    for met in range(2, formula.PROVISIONAL_OPPONENTS + 1):
        assert standings.of(farmer)[0].provisional
        beat(farmer, guest())
        assert standings.of(farmer)[0].opponents == met
    assert not standings.of(farmer)[0].provisional


def test_partners_are_no_opponents():
    finishes = [formula.Finish(points) for points in (3, -3, 3, -3)]
    assert formula.opponents(0, finishes) == [1, 3]


def test_the_migration_finds_the_opponents_that_counting_would_have(guest, beat, drive):
    farmer, partner, traveller = guest(), guest(), guest()
    for winner, loser in [(farmer, partner)] * 2 + [(traveller, guest()) for _opponent in range(6)]:
        beat(winner, loser)
    drive(users=[farmer, guest()], game="auction", kind="room").deal().play_out()
    figures = Standing.objects.order_by("pk").values_list("met", "opponents")
    counted = list(figures.all())
    Standing.objects.update(met=[], opponents=0, grade=Standing.Grade.ESTABLISHED)
    migration = import_module("lobby.migrations.0002_opponents")
    migration.count_opponents(apps, SimpleNamespace(connection=connection))
    assert list(figures.all()) == counted
    assert [each.user for each in Standing.objects.all() if not each.provisional] == [traveller]


@pytest.mark.parametrize("game", ["gomoku", "xiangqi"])
def test_a_board_game_that_is_given_up_unplayed_counts_for_nothing(drive, game):
    table = drive(game=game).deal()
    table.send(0, type="leave")
    standings.count_waiting_hands()
    assert table.table.last.result["void"]
    assert not Standing.objects.exists()


def test_leaving_after_a_fold_is_not_rated_as_fleeing(drive):
    table = drive(3, game="holdem").deal()
    seat = table.until_prompt()
    table.answer(seat, {"type": "fold"})
    table.send(seat, type="leave")
    assert table.play_out()["points"][seat] == 0
    standings.count_waiting_hands()
    [standing] = standings.of(table.users[seat])
    assert (standing.hands, standing.rated_hands, standing.rating) == (1, 0, formula.NEWCOMER.rating)
