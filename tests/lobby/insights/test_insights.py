import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.registry import GAMES
from games.rules.figures import Played
from games.tables.engine.changes import Void
from games.tables.storage import editing
from lobby.insights import charts, reports
from lobby.privacy import services as privacy
from lobby.ratings import formula, standings
from lobby.ratings.models import RatingChange
from tests.support.friends import Caller


def measured(game, seat, points, **details):
    hand = Played(seat, points, points > 0, details)
    return {
        each.id: value for each in GAMES[game].listing.figures if (value := each.measure(hand)) is not None
    }


def test_mahjong_tells_a_self_draw_from_a_discard_and_knows_who_dealt_in():
    wins = [{"seat": 0, "source": None}, {"seat": 1, "source": 2}]
    assert [
        measured("mahjong-sichuan", seat, points, wins=wins) for seat, points in enumerate([6, 1, -5, -2])
    ] == [
        {"mahjong": True, "dealt_in": False, "self_draw": True, "win_points": 6},
        {"mahjong": True, "dealt_in": False, "self_draw": False, "win_points": 1},
        {"mahjong": False, "dealt_in": True, "deal_in_points": -5},
        {"mahjong": False, "dealt_in": False},
    ]
    assert measured("mahjong2", 0, -8, winner=1, by="robbing")["dealt_in"]
    assert measured("mahjong2-happy", 1, 8, winner=1, by="fishing")["self_draw"]
    assert measured("mahjong2", 0, 0, winner=None) == {"mahjong": False, "dealt_in": False}


def test_dou_dizhu_keeps_the_landlord_apart_from_the_farmers():
    assert measured("doudizhu", 1, -6, landlord=1) == {
        "landlord": True,
        "landlord_wins": False,
        "landlord_points": -6,
    }
    assert measured("doudizhu", 0, 3, landlord=1) == {
        "landlord": False,
        "farmer_wins": True,
        "farmer_points": 3,
    }
    assert measured("doudizhu", 0, 0, landlord=None) == {"landlord": False}


@pytest.mark.parametrize(
    ("low", "high", "ticks"),
    [(0, 0, [-1, 0, 1]), (-3, 12, [-5, 0, 5, 10, 15]), (1490, 1563, [1480, 1500, 1520, 1540, 1560, 1580])],
)
def test_a_charts_scale_is_round_and_spans_its_values(low, high, ticks):
    assert charts.round_ticks(low, high) == ticks


def test_practice_counts_void_hands_do_not_and_only_the_latest_are_read(drive, with_auction, monkeypatch):
    table = drive(1, game="auction", kind="practice", bots=1)
    page = Caller(table.users[0])
    assert "Finish a hand" in page.client.get("/insights/").text
    points = [table.deal().play_out()["points"][0] for _hand in range(6)]
    editing.edit(table.deal().id, lambda table: [Void("staff")])
    table.deal()

    report = page.ok("GET", "me/insights/auction/")
    wins = report["figures"][0]
    assert (report["hands"], report["points"][-1]["value"], report["ratings"]) == (6, sum(points), [])
    assert wins["value"] == wins["trend"][-1]["value"] == sum(each > 0 for each in points) / 6
    text = page.client.get("/insights/").text
    assert text.count("<polyline") == 2
    assert "No rating yet" in text

    monkeypatch.setattr(reports, "MOST_HANDS", 3)
    with CaptureQueriesContext(connection) as queries:
        latest = reports.report(user=page.user, listed=GAMES["auction"].listing)
    assert (latest.hands, latest.points[-1].value, len(queries)) == (2, sum(points[-2:]), 3)


def test_the_rating_is_charted_from_where_it_stood_and_goes_with_the_account(drive, with_auction):
    table = drive(game="auction")
    page = Caller(user := table.users[0])

    def play():
        while not any(table.deal().play_out()["points"]):
            pass
        table.tend()
        standings.count_waiting_hands()
        return standings.of(user)[0].shown_rating

    first = play()
    ratings = page.ok("GET", "me/insights/auction/")["ratings"]
    assert [ratings[0]["value"], ratings[-1]["value"]] == [formula.NEWCOMER.rating, first]
    # As in a hall that was upgraded after that hand.
    RatingChange.objects.all().delete()
    assert f"Your rating is {first}." in page.client.get("/insights/?game=auction").text
    second = play()
    assert f"Rating: from {first} to {second}." in page.client.get("/insights/?game=auction").text

    assert round(list(privacy.exporters()["rating_changes"](user))[-1]["after"]) == second
    privacy.delete(user=user)
    assert set(RatingChange.objects.values_list("user", flat=True)) == {table.users[1].pk}
