import pytest

from games.bots.contract import BUILT_IN, Decision
from games.bots.mahjong.common.searching import prospects
from games.bots.mahjong.mahjong2 import BOTS
from games.bots.mahjong.mahjong2.worth import Fans
from games.rules.mahjong.common.counts import ONE, counts_of
from games.rules.mahjong.common.readings import Win
from games.rules.mahjong.mahjong2.fans import FANS
from games.rules.mahjong.mahjong2.scoring import worth
from tests.support.mahjong import JUNK, Play, tiles_and_melds

WALL = "9m 6m 3m" * 10
WIN, PASS = {"type": "win"}, {"type": "pass"}
COACH = BOTS.coach


def table(*hands, **rest):
    return Play(*hands, **{"wall": WALL, "pool": "4z 4z"} | rest)


def decision(play):
    seat = play.on_turn
    return Decision(play.view(seat), seat, play.turn.prompts[seat].choices)


def discard(tile):
    return {"type": "discard", "tile": tile}


def said(remarks):
    return [remark.text % remark.values for remark in remarks]


def threatened(play):
    play.state = play.state.with_player(1, declared="ready", locked=True)
    return play


def test_easy_throws_its_loneliest_tile_pungs_whatever_it_can_and_never_declares():
    assert BOTS.easy(*decision(table("123m 556m 899m 1122z 7z"))) == discard("7z")
    assert BOTS.easy(*decision(table("123m 111z 222z 77z 679m")))["type"] == "discard"
    play = table(f"{JUNK} 3m", "123m 345m 789m 1256z").act("discard", "3m")
    assert BOTS.easy(*decision(play))["type"] == "pung"


def test_normal_declares_on_the_widest_wait():
    assert BOTS.normal(*decision(table("123m 111z 222z 77z 679m"))) == {"type": "declare", "tile": "9m"}


def test_normal_claims_only_what_brings_it_nearer():
    nearer = table(f"{JUNK} 3m", "12m 456m 99m 123567z").act("discard", "3m")
    assert BOTS.normal(*decision(nearer))["type"] == "chow"
    assert BOTS.normal(*decision(table(f"{JUNK} 3m", "123m 99m 111z 34567z").act("discard", "3m"))) == PASS


@pytest.mark.parametrize("level", BUILT_IN)
def test_autoplay_does_not_declare_ready_for_a_person(level):
    play = table("123m 111z 222z 77z 679m")
    assert BOTS.at(level)(play.view(0), 0, play.turn.prompts[0].stand_in)["type"] == "discard"


@pytest.mark.parametrize("level", BUILT_IN)
def test_every_level_takes_a_self_draw(level):
    assert BOTS.at(level)(*decision(table("123m 111z 222z 77z 678m"))) == WIN


def test_the_expert_gives_up_a_wider_wait_for_a_pure_straight():
    at = decision(table("+123m +789m 111z 77z 467m"))
    assert (BOTS.normal(*at)["tile"], BOTS.expert(*at)["tile"]) == ("4m", "7m")


def test_the_expert_does_not_wait_on_tiles_that_are_gone():
    play = table("+123m +789m 111z 77z 467m", pool="5555m")
    assert BOTS.expert(*decision(play))["tile"] == "4m"


def test_the_expert_does_not_chase_seven_pairs_from_afar():
    at = decision(table(f"{JUNK} 1z", "11m 55m 9m 11z 22z 3567z").act("discard", "1z"))
    assert BOTS.expert(*at)["type"] == "pung"


def test_the_expert_declares_heavenly_ready():
    play = table("123m 111z 222z 77z 679m", pool="", opening=True)
    assert BOTS.expert(*decision(play)) == {"type": "declare", "tile": "9m"}


def test_the_expert_throws_the_safer_of_two_useless_tiles_at_a_declared_hand():
    play = threatened(table("+123m +789m 45m 11z 23z 56z", pool="666z 99m 11m"))
    assert BOTS.expert(*decision(play)) == discard("6z")


def test_the_expert_waits_for_a_self_draw_only_while_the_opponent_seems_far_off():
    hands = f"{JUNK} 3m", "111z 222z 777z 45m 99m"
    early = table(*hands, pool="4z").act("discard", "3m")
    assert BOTS.expert(*decision(early)) == PASS
    late = table(*hands, pool="66m 3m")
    late.state = late.state.with_player(0, declared="ready", locked=True)
    assert BOTS.expert(*decision(late.go_on())) == WIN


def test_the_expert_still_plays_well_when_its_budget_runs_out(monkeypatch):
    monkeypatch.setattr(prospects, "HANDS_A_DECISION", 1)
    assert BOTS.expert(*decision(table("123m 456m 78m 99m 11z 22z")))["tile"] in ("9m", "1z", "2z")


LEFT_OUT = {"九莲宝灯", "四杠", "三杠", "一色双龙会", "全求人"}


@pytest.mark.parametrize("fan", [fan for fan in FANS if fan.example and fan.id not in LEFT_OUT])
def test_the_estimate_is_near_the_score(fan):
    tiles, melds = tiles_and_melds(fan.example)
    estimate = Fans({"players": [{"flowers": []}]}, 0, melds).won(counts_of(tiles), ONE[tiles[-1]])[0][0]
    assert estimate == pytest.approx(worth(Win(tiles[:-1], melds, tiles[-1])), rel=0.3, abs=3)


def test_the_coach_gives_each_wait_with_its_live_count_and_fans():
    at = decision(table("+123m +789m 111z 77z 467m", pool="5m"))
    assert said(COACH.facts(at, discard("7m"))) == [
        "Ready, waiting on ('5m',): 3 unseen.",
        "('5m',): 3 unseen, at least 23 fan on a discard.",
    ]


def test_the_coach_counts_the_tiles_that_help():
    at = decision(table("+123m +789m 45m 11z 77z 23z", pool="6m"))
    assert said(COACH.facts(at, discard("2z"))) == [
        "Tiles from ready: 1.",
        "Tiles that help: ('3m', '6m', '1z', '7z'), 10 unseen.",
    ]


def test_a_wait_on_a_fifth_copy_is_not_called_ready():
    at = decision(table("+111z +123m 456m 789m 1z 2z"))
    assert said(COACH.facts(at, discard("2z"))) == ["Tiles from ready: 1."]


def test_the_coach_names_a_safer_tile():
    at = decision(threatened(table("+123m +789m 45m 11z 23z 56z", pool="666z")))
    assert COACH.facts(at, discard("5m"))[-1].values == {"tile": ("6z",)}


def test_regret_is_for_real_mistakes():
    at = decision(table("+123m +789m 45m 11z 77z 23z"))
    assert COACH.regret(at, discard("2z"), discard("3z")) == 0
    ready = decision(table("123m 111z 222z 77z 679m"))
    assert COACH.regret(ready, discard("6m"), discard("9m")) < COACH.regret(
        ready, discard("2m"), discard("9m")
    )
    assert COACH.regret(ready, discard("2m"), discard("9m")) > 0.3
    assert COACH.regret(decision(table("123m 111z 222z 77z 678m")), discard("8m"), WIN) == 1


@pytest.mark.parametrize(
    ("play", "words"),
    [
        (table(f"{JUNK} 3m", pool="", opening=True), "four sets and a pair"),
        (table(f"{JUNK} 3m"), "Keep pairs"),
        (table(f"{JUNK} 3m", "12m 55m 99m 1234567z").act("discard", "3m"), "You may chow"),
        (table(f"{JUNK} 3m", "33m 66m 99m 1234567z").act("discard", "3m"), "you may pung"),
        (table("3333m 66m 9m 1234567z"), "make a kong"),
        (table("123m 111z 222z 77z 679m"), "You may declare"),
        (table(f"{JUNK} 8m", "123m 111z 222z 77z 67m").act("discard", "8m"), "no minimum"),
    ],
)
def test_each_lesson_comes_when_it_matters(play, words):
    assert words in COACH.lesson(decision(play)).text
