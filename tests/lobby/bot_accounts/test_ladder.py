"""The bots' ladder: whom a bot is seated with, and how it is rated."""

import pytest

from games.tables.scheduling import dealing
from games.tables.storage import store
from lobby.bot_accounts import ladder
from lobby.ratings import formula, standings
from lobby.ratings.models import Standing
from tests.support.bot_accounts import new_bot
from tests.support.callers import Caller, browser_of
from tests.support.clubs import ClubDriver
from tests.support.tables import Driver, fixed_seeds

pytestmark = pytest.mark.usefixtures("with_auction", "sound_ledger")
WAITING = {"table": None, "waiting": True}


def test_bots_of_different_owners_meet_and_one_that_flees_loses(guest, clock, broker):
    first = new_bot(guest)
    sibling, rival = new_bot(guest, "Twin", first.owner), new_bot(guest, "Rival")
    assert Caller(first.owner).refused("post", "ladder/", game="mahjong2") == (403, "bots_only")
    for bot in (first, sibling):
        assert Caller(bot)("post", "ladder/", game="mahjong2") == WAITING
        clock.advance(1)
    found = Caller(rival)("post", "ladder/", game="mahjong2")
    assert Caller(first)("post", "ladder/", game="mahjong2") == Caller(first)("get", "ladder/") == found
    assert Caller(sibling)("get", "ladder/") == WAITING
    assert "Bot ladder" in browser_of(first.owner).get(f"/tables/{found['table']}/").text

    table = ClubDriver(clock, broker, found["table"]).deal()
    table.send(table.table.seat_of(first.pk), type="leave")
    assert table.play_out()["beans"] is None
    standings.count_waiting_hands()
    viewer = Caller(first.owner)
    board = viewer("get", "leaderboards/mahjong2/?among=bots")["results"]
    assert [each["player"]["id"] for each in board] == [rival.pk, first.pk]
    assert board[0]["statistics"]["rating"] > 1500 > board[1]["statistics"]["rating"]
    for among in ("all", "friends"):
        assert viewer("get", f"leaderboards/mahjong2/?among={among}")["results"] == []
    assert not Standing.objects.exists()
    assert "🤖Rival" in browser_of(first.owner).get("/leaderboards/?game=mahjong2&among=bots").text


def test_a_lone_bot_is_rated_against_the_halls_own_but_not_in_a_room(guest, clock, broker, monkeypatch):
    monkeypatch.setattr(dealing, "new_seed", fixed_seeds())
    monkeypatch.setattr(formula, "PROVISIONAL_HANDS", 3)
    bot = new_bot(guest)
    caller = Caller(bot)
    assert caller("post", "ladder/", game="mahjong2") == WAITING
    clock.advance(ladder.HOUSE_BOTS_AFTER.seconds)
    table = ClubDriver(clock, broker, caller("get", "ladder/")["table"])
    seat, skill = store.load(table.id).seat_of(bot.pk), formula.NEWCOMER
    assert table.table.seats[1 - seat].player.level == "normal"
    table.users = [bot, bot]
    table.connect(seat)
    for _hand in range(3):
        table.send(seat, type="ready")
        table.tend()
        points = table.play_out()["points"]
        finishes = [formula.Finish(points[seat]), formula.Finish(points[1 - seat])]
        skill = formula.rate([skill, formula.HOUSE_BOT], finishes)[0]
    Driver(clock, broker, [bot, new_bot(guest)], kind="room").deal().play_out()
    standings.count_waiting_hands()
    [own] = standings.of(bot)
    assert (own.hands, own.rated_hands, own.rating, own.provisional) == (4, 3, skill.rating, False)
    assert skill.rating != 1500
