import json
from dataclasses import replace
from itertools import count

import pytest
from django.utils import translation

from games.bots.contract import Coach, Remark
from games.bots.runtime import pools
from games.coaching.review import own_moves, review
from games.registry import GAMES
from games.tables.engine.deadlines import next_due
from games.tables.models import HandRecord
from games.tables.replays import replay_builder
from games.tables.storage import store
from lobby.catalogue import remarks
from lobby.coaching import services as coaching
from tests.support.callers import Caller, browser_of
from tests.support.replays import downloaded, finished, seated


class Pedant(Coach):
    """Regrets each move as much as it is told to."""

    def __init__(self):
        self.regrets = iter(())

    def name(self, decision, action):
        return Remark("<b>%(type)s</b>", {"type": action["type"]})

    def facts(self, decision, action):
        return [Remark("Seat %(seat)s", {"seat": decision.seat})]

    def regret(self, decision, played, advised):
        return next(self.regrets, 0)

    def lesson(self, decision):
        return Remark("Sit up straight.")


@pytest.fixture
def pedant(monkeypatch):
    """Coaches mahjong, in this process, for an expert that disagrees with everything."""
    entry, coach = GAMES["mahjong2"], Pedant()
    bots = replace(entry.bots, expert=lambda *_: {"type": "wiser"}, coach=coach)
    monkeypatch.setitem(GAMES, "mahjong2", entry._replace(bots=bots))
    for pool in (pools.EXPERTS, pools.REVIEWS):
        monkeypatch.setattr(pool, "ask", lambda call, seconds: call())
    return coach


def no_answer(call, seconds):
    raise pools.NoAnswer


def own_turn(table):
    while 0 not in table.table.hand.asked:
        if table.until_prompt() and not table.table.seats[1].is_bot:
            table.answer(1)
        table.wait(0.5)
    return f"tables/{table.id}/advice/?prompt={table.frame(0)['prompt']['id']}"


class TestAdvice:
    @pytest.mark.parametrize("kind", ["practice", "room"])
    def test_it_is_the_experts_answer_to_the_callers_open_prompt(self, drive, pedant, guest, kind):
        table = drive(1, kind=kind, bots=1).deal()
        caller, path = Caller(table.users[0]), own_turn(table)
        advice = caller("get", path)
        assert advice.pop("lesson")["text"] == "Sit up straight."
        assert advice == {"action": {"type": "wiser"}, "name": "<b>wiser</b>", "facts": ["Seat 0"]}
        assert Caller(guest()).refused("get", path) == (404, "not_seated")
        assert caller.refused("get", f"{path}x") == (400, "invalid")
        assert caller.refused("get", f"{path}0") == (409, "stale_prompt")
        table.answer(0)
        assert caller.refused("get", path) == (409, "stale_prompt")

    @pytest.mark.parametrize("terms", [{"players": 1, "bots": 1}, {"kind": "room"}], ids=["beans", "people"])
    def test_there_is_none_where_it_could_cost_somebody(self, drive, pedant, terms):
        table = drive(**terms).deal()
        assert Caller(table.users[0]).refused("get", own_turn(table)) == (403, "no_advice")

    def test_it_falls_back_on_the_normal_bot_and_is_rationed(self, drive, pedant, monkeypatch):
        monkeypatch.setattr(pools.EXPERTS, "ask", no_answer)
        monkeypatch.setattr(coaching, "ADVICE", replace(coaching.ADVICE, most=1))
        table = drive(1, kind="practice", bots=1).deal()
        caller, path, frame = Caller(table.users[0]), own_turn(table), table.frame(0)
        choices = table.table.hand.asked[0].prompt.choices
        assert caller("get", path)["action"] == GAMES["mahjong2"].bot(frame["view"], 0, choices)
        assert caller.refused("get", path) == (429, "rate_limited")


class TestReview:
    @pytest.mark.parametrize("game", ["holdem", "doudizhu"])
    def test_it_judges_exactly_what_the_player_saw_and_chose(self, drive, game):
        table, chosen, turns = seated(drive, game).deal(), [], count()
        while (seat := table.until_prompt()) is not None:
            view, choices = table.frame(seat)["view"], table.table.hand.asked[seat].prompt.choices
            # Checking and calling to the end leaves Hold'em's losing hands unseen.
            action = choices["actions"][1] if game == "holdem" else GAMES[game].bot(view, seat, choices)
            turn = next(turns) if seat == 0 and game == "doudizhu" else None
            if turn == 1:
                table.wait(table.frame(0)["prompt"]["ms_left"] / 1000)
            elif turn == 2:
                table.send(0, type="autoplay", on=True)
                table.wait((next_due(table.table).at - table.clock.ms) / 1000)
                table.send(0, type="autoplay", on=False)
            else:
                chosen += [((view, seat, choices), action)] * (seat == 0)
                table.answer(seat, action)
        replay_builder.build_waiting()
        document = downloaded(table)
        moves = list(own_moves(GAMES[game].listing.game, document))
        assert len(chosen) > 2
        assert [(move.decision, move.action) for move in moves] == chosen
        for move in moves:
            assert document["steps"][move.step]["view"] == json.loads(json.dumps(move.decision.view))

    def test_it_shows_the_worst_three_in_play_order_and_is_made_once(self, drive, pedant, monkeypatch):
        table = finished(drive, "mahjong2")
        path, steps = f"hands/{table.table.last.id}/review/", downloaded(table)["steps"]
        pedant.regrets = iter([0.3, 0.1, 0.9, 0.01, 0.5])
        made = Caller(table.users[0])("get", path)
        assert [moment["regret"] for moment in made["moments"]] == [0.3, 0.9, 0.5]
        assert 5 <= made["examined"] == made["decisions"] < len(steps)

        monkeypatch.setattr(pools.REVIEWS, "ask", no_answer)
        page = browser_of(table.users[0]).get(f"/{path}?seat=1").text
        assert f"replay/#step={made['moments'][0]['step']}" in page
        assert "&lt;b&gt;wiser" in page
        assert "Seat 1" not in page
        assert Caller(table.users[1]).refused("get", path) == (503, "busy")

    def test_a_hand_without_regrets_gets_a_kind_word(self, drive, pedant):
        table = finished(drive, "mahjong2")
        pedant.regrets = iter([0.04])
        client, path = browser_of(table.users[0]), f"/hands/{table.table.last.id}/"
        assert "Well played" in client.get(f"{path}review/").text
        for page in ("/history/", path, f"{path}replay/"):
            assert f"{path}review/" in client.get(page).text
        assert review(downloaded(table), seconds=0).examined == 0

    def test_it_is_for_a_player_of_a_finished_hand_under_the_same_rules(
        self, drive, pedant, guest, monkeypatch
    ):
        monkeypatch.setattr(coaching, "REVIEWS", replace(coaching.REVIEWS, most=2))
        table = seated(drive, "mahjong2").deal()
        caller, path = Caller(table.users[0]), f"hands/{table.table.hand.id}/review/"
        assert caller.refused("get", path) == (404, "no_such_hand")
        table.play_out()
        assert Caller(guest()).refused("get", path) == (404, "no_such_hand")
        HandRecord.objects.update(rules_version=0)
        assert caller.refused("get", path) == (409, "no_review")
        assert "no review can be made" in browser_of(table.users[0]).get(f"/{path}").text
        assert caller.refused("get", path) == (429, "rate_limited")

    @pytest.mark.parametrize("game", ["holdem", "mahjong2"])
    def test_the_games_own_coach_finds_fault_with_a_careless_hand(self, drive, game):
        table = seated(drive, game).deal()
        while (seat := table.until_prompt()) is not None:
            frame = table.frame(seat)
            careful = GAMES[game].bot(frame["view"], seat, frame["prompt"])
            table.answer(seat, careful if seat else frame["prompt"]["actions"][-1])
        made = Caller(table.users[0])("get", f"hands/{table.table.last.id}/review/")
        assert made["moments"]
        for moment in made["moments"]:
            assert moment["played"]["name"] != moment["advised"]["name"]
            assert moment["advised"]["facts"]


def test_remarks_are_translated_with_their_terms():
    remark = Remark("Take a seat, %(name)s", {"name": ("1z", "2z", "?")})
    with translation.override("zh-hans"):
        assert remarks.say(GAMES["mahjong2"].listing, remark) == "东风、南风、?，请入座"


def test_a_guided_hand_is_offered_until_the_game_has_been_played(drive, pedant):
    table = seated(drive, "mahjong2").deal()
    client = browser_of(table.users[0])
    assert "/games/mahjong2/guided/" in client.get("/").text
    table.play_out()
    assert "/games/mahjong2/guided/" not in client.get("/").text

    guided = store.load(client.post("/games/mahjong2/guided/", {"leave": table.id}).url.split("/")[2])
    assert (guided.terms.guided, guided.terms.turn_seconds, guided.seats[1].player.level) == (
        True,
        300,
        "easy",
    )
