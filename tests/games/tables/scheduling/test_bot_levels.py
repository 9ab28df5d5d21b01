from dataclasses import replace

import pytest
from django.db import connection

from bowang.core.errors import Refusal
from bowang.core.models import Policy
from games.bots.contract import Bots
from games.bots.runtime import pools
from games.registry import GAMES
from games.tables.engine.deadlines import next_due
from games.tables.models import Participant
from games.tables.stakes import admission
from games.tables.storage import store
from tests.support.callers import Caller, browser_of


def levels(table):
    return [seat.player.level for seat in table.seats if seat.is_bot]


@pytest.mark.parametrize("stand_in", [None, "careful"])
def test_a_rooms_bots_play_at_their_own_levels_and_autoplay_at_normal(drive, monkeypatch, stand_in):
    entry, asked, in_child = GAMES["niuniu"], set(), []

    def policy(level):
        def play(view, seat, choices):
            asked.add((seat, level, bool(in_child)))
            return choices["actions"][0]

        return play

    def ask(call, seconds):
        assert not connection.in_atomic_block
        in_child.append(True)
        return call(), in_child.clear()

    bots = Bots(*map(policy, ["easy", "normal", "expert"]), stand_in=stand_in and policy(stand_in))
    monkeypatch.setitem(GAMES, "niuniu", entry._replace(bots=bots))
    monkeypatch.setattr(pools.EXPERTS, "ask", lambda call, seconds: ask(call, seconds)[0])
    table = drive(1, game="niuniu", kind="room", seats=4)
    with pytest.raises(Refusal, match="no such level"):
        table.send(0, type="add_bot", seat=1, level="master")
    for level in ("wizard", ["easy"], 3):
        with pytest.raises(Refusal, match="could not read"):
            table.send(0, type="add_bot", seat=1, level=level)
    table.send(0, type="add_bot", seat=1, level="easy")
    table.send(0, type="add_bot", seat=2)
    table.send(0, type="add_bot", seat=3, level="expert")
    table.deal().send(0, type="autoplay", on=True)
    result = table.play_out()

    assert asked == {
        (0, stand_in or "normal", False),
        (1, "easy", False),
        (2, "normal", False),
        (3, "expert", True),
    }
    for players in (table.frame(0)["seats"], result["players"]):
        assert [player["level"] for player in players] == [None, "easy", "normal", "expert"]
    assert levels(store.last_snapshot(table.id)) == ["easy", "normal", "expert"]


def test_bots_for_beans_are_normal(drive):
    assert levels(drive(1, game="doudizhu", bots=2).table) == ["normal", "normal"]


def test_practice_is_at_the_level_asked_for(guest):
    caller = Caller(guest())
    for asked, level in [({}, "normal"), ({"level": None}, "normal"), ({"level": " Expert"}, "expert")]:
        assert levels(store.load(caller("post", "practice/", game="mahjong2", **asked)["table"])) == [level]
    assert caller.refused("post", "practice/", game="mahjong2", level="master") == (400, "unknown_level")


def test_the_lobby_remembers_the_level(guest):
    client = browser_of(guest())
    assert 'value="normal" checked' in client.get("/").text
    for form in ({"level": "easy"}, {}):
        table = store.load(client.post("/games/mahjong2/practice/", form).url.split("/")[2])
        assert levels(table) == ["easy"]
    assert 'value="easy" checked' in client.get("/").text


def test_a_pause_varies_but_not_with_the_choices_unless_all_can_tell_that_there_is_one(drive):
    table = drive(1, game="niuniu", kind="practice", bots=1).deal()
    table.until_prompt()
    asked = table.table.hand.asked[1]

    def pauses(**changes):
        askings = [
            asked._replace(at=asked.at + n, prompt=replace(asked.prompt, **changes)) for n in range(200)
        ]
        return [next_due(table.table.with_hand(asked={1: each})).at - each.at for each in askings]

    usual = pauses()
    assert pauses(choices={"actions": [asked.prompt.default]}) == usual
    assert 600 <= min(usual) < 700 < 2000 < max(usual) <= 2800
    assert max(pauses(obvious=True)) <= 700
    assert set(pauses(secret=True)) == {0}


def test_one_player_wins_only_a_share_of_what_the_house_may_lose(drive, broker, clock, sound_ledger):
    Policy.objects.update_or_create(pk=1, defaults={"house_daily_loss": 50_000})
    table, other = (drive(1, game="mahjong2", bots=1) for _ in range(2))
    [user] = table.users
    while table.deal().table.hand:
        if table.play_out()["beans"][0] < 0:
            # Only the hands that were won count here, so that this ends soon.
            broker.run()
            Participant.objects.filter(user=user, beans__lt=0).update(ended_at=None)
    won = sum(Participant.objects.filter(user=user, beans__gt=0).values_list("beans", flat=True))
    assert 5000 <= won < 5000 + table.table.terms.tier.cap
    assert table.table.closed
    assert admission.has_won_enough_from_bots(user.pk)
    assert other.deal().table.hand

    clock.advance(24 * 3600)
    assert not admission.has_won_enough_from_bots(user.pk)
