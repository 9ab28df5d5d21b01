import pytest

from games.bots.contract import BUILT_IN, Decision, Level
from games.bots.mahjong.mahjong2_happy import BOTS
from games.bots.mahjong.mahjong2_happy.worth import Points
from games.rules.mahjong.common.counts import ONE, counts_of
from games.rules.mahjong.common.readings import Win
from games.rules.mahjong.common.tiles import in_order, parse
from games.rules.mahjong.mahjong2_happy.fans import FANS
from games.rules.mahjong.mahjong2_happy.scoring import score
from games.rules.mahjong.mahjong2_happy.state import HappyPhase, Offer
from tests.support.mahjong import JUNK, HappyPlay, tiles_and_melds

PASS = {"type": "pass"}
COACH = BOTS.coach
LEFT_OUT = {"大四喜", "小四喜", "四杠", "九莲宝灯", "绿一色", "清幺九", "三杠", "三色同刻", "混幺九"}


def table(*hands, **rest):
    return HappyPlay(*hands, **{"wall": "9m 6m 3m" * 12, "pool": "4z 4z"} | rest)


def decision(play):
    seat = play.on_turn
    return Decision(play.view(seat), seat, play.turn.prompts[seat].choices)


def exchange(tiles):
    return {"type": "exchange", "tiles": list(parse(tiles))}


@pytest.mark.parametrize(("level", "given"), [("easy", "1z"), ("normal", "9p 1z"), ("expert", "9p 1z")])
def test_it_swaps_only_what_does_not_help(level, given):
    play = table("123m 78m 345p 9p 78s 55z 1z", phase=HappyPhase.EXCHANGE)
    assert BOTS.at(Level(level))(*decision(play)) == exchange(given)


def test_the_expert_swaps_useful_tiles_away_for_a_flush():
    at = decision(table("1123445679p 9m 13s 1z", phase=HappyPhase.EXCHANGE, bonus="7z"))
    assert BOTS.expert(*at) == exchange("9m 13s 1z")
    assert BOTS.normal(*at) != exchange("9m 13s 1z")


@pytest.mark.parametrize("bot", [BOTS.normal, BOTS.expert])
def test_it_gives_its_loose_tiles_for_a_triplet_but_does_not_break_up_a_hand(bot):
    offer = Offer("triplet", "9p")
    assert in_order(bot(*decision(table("123m 456p 789s 55z 123z", offer=offer)))["tiles"]) == parse("123z")
    assert bot(*decision(table("11m 44m 77m 22s 55s 11z 23z", offer=offer))) == PASS


def test_normal_rubs_for_the_surest_win_and_the_expert_for_the_biggest():
    at = decision(table("456p 789p 789s 55z 23p 1z", offer=Offer("rub"), pool="1p 1p"))
    assert (BOTS.normal(*at)["tile"], BOTS.expert(*at)["tile"]) == ("4p", "1p")


def test_the_expert_keeps_a_good_hand_closed_but_pungs_dragons_for_a_poor_one():
    good = decision(table(f"{JUNK} 4p", "234m 567m 23p 67s 88s 1z").act("discard", "4p"))
    assert (BOTS.normal(*good)["type"], BOTS.expert(*good)) == ("chow", PASS)
    poor = decision(table(f"{JUNK} 3m", "13m 89p 12s 789s 99m 77z").act("discard", "7z"))
    assert BOTS.expert(*poor)["type"] == "pung"


def test_the_expert_keeps_the_bonus_tile():
    play = table("123m 456p 789p 111z 2s 8s")
    assert BOTS.expert(*decision(play))["tile"] == "8s"


@pytest.mark.parametrize("level", BUILT_IN)
def test_autoplay_does_not_declare_ready_for_a_person(level):
    play = table("123m 456p 789s 55z 23p 1z")
    assert BOTS.at(level)(play.view(0), 0, play.turn.prompts[0].stand_in) == {"type": "discard", "tile": "1z"}


@pytest.mark.parametrize("fan", [fan for fan in FANS if fan.example and fan.id not in LEFT_OUT])
def test_the_estimate_is_the_score(fan):
    tiles, melds = tiles_and_melds(fan.example)
    estimate = Points({"bonus": "4z", "dealer": 0}, 0, melds).won(counts_of(tiles), ONE[tiles[-1]])[0][0]
    win = Win(tiles[:-1], melds, tiles[-1], flowers=tiles.count("4z"), own_wind="1z")
    assert estimate == score(win).points


def test_the_coach_tells_a_free_exchange_from_a_costly_one():
    at = decision(table("123m 456p 78s 55z 9m 123z", phase=HappyPhase.EXCHANGE))
    assert "no farther" in COACH.facts(at, exchange("123z"))[0].text
    assert "gives away" in COACH.facts(at, exchange("123m"))[0].text
    assert COACH.regret(at, exchange("123m 456p"), exchange("9m 123z")) > 0.3


def test_either_of_two_equal_rubs_is_no_mistake_and_declining_is_one():
    at = decision(table("123m 456m 789s 55z 34p 1z", offer=Offer("rub")))
    low, high = ({"type": "rub", "tile": tile} for tile in ("2p", "5p"))
    assert COACH.regret(at, low, high) == 0
    assert COACH.regret(at, PASS, high) > 0.2


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"phase": HappyPhase.EXCHANGE}, "swap any tiles"),
        ({"offer": Offer("rub")}, "into any kind"),
        ({"offer": Offer("triplet", "9p")}, "any three tiles"),
        ({"phase": HappyPhase.FISHING, "sea": (None,) * 10}, "five tries"),
        ({"pool": "9p 9p 9s 9s"}, "bonus tile"),
    ],
)
def test_each_of_its_own_moments_has_a_lesson(changes, words):
    assert words in COACH.lesson(decision(table(f"{JUNK} 3m", **changes))).text
