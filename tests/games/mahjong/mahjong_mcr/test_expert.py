"""The expert's search, its quick count of fans, and its play in chosen positions."""

import random

import pytest

from games.bots.budget import Budget
from games.bots.contract import Decision
from games.bots.mahjong.common.aiming.sight import FourSight
from games.bots.mahjong.mahjong_mcr import BOTS, VARIANT
from games.bots.mahjong.mahjong_mcr.futures import FUTURES, Futures
from games.bots.mahjong.mahjong_mcr.goals import Search
from games.bots.mahjong.mahjong_mcr.groups import copies, counts_in
from games.rules.mahjong.common.counts import ONE, counts_of
from games.rules.mahjong.common.distance import EVERY_KIND, tiles_in
from games.rules.mahjong.common.readings import Win
from games.rules.mahjong.common.tiles import KINDS, parse
from games.rules.mahjong.mahjong_mcr.scoring import score, total
from tests.support.mahjong4 import McrPlay

BY_HOW_IT_COMES = {"门前清", "边张", "坎张", "单钓将", "双暗刻", "三暗刻", "四暗刻"}


def decision(play, seat=0):
    return Decision(play.view(seat), seat, play.turn.prompts[seat].choices)


def early(*hands, **table):
    return McrPlay(*hands, wall="9p" * 50, **table)


def goals(tiles, steps, gone=""):
    """Each with its fourteen tiles."""
    counts = counts_of(tiles)
    search = Search(counts, (), 4 * EVERY_KIND - counts - counts_of(parse(gone)), ("1z", "2z"), Budget(10**5))
    for goal in search.goals(steps):
        lacking = sum(tiles for _group, tiles in goal.gaps)
        yield goal, tiles_in(counts_in(copies(counts) - goal.spare + lacking))


def test_every_goal_is_a_win_with_at_least_the_fans_counted_and_sets_seldom_have_more():
    rng, is_whole = random.Random(0), []
    packs = [KINDS, KINDS[:9] + KINDS[27:], [tile for tile in KINDS if tile[0] in "1234"]]
    for hand in [rng.sample(4 * pack, 13) for pack in packs for _ in range(4)]:
        found = [each for steps in range(1, 6) for each in goals(hand, steps)]
        for goal, tiles in rng.sample(found, min(len(found), 25)):
            assert len(tiles) == 14
            fans = dict(score(Win(tiles[1:], (), tiles[0], round_wind="1z", own_wind="2z")))
            assert fans
            assert goal.fans <= total(fans) - ("门前清" in fans) * 2
            if goal.chief != "七对":
                is_whole.append(goal.fans >= total({fan: fans[fan] for fan in fans.keys() - BY_HOW_IT_COMES}))
    assert len(is_whole) > 200
    assert sum(is_whole) > 0.95 * len(is_whole)


@pytest.mark.parametrize(
    ("hand", "fan"),
    [
        ("23m 345p 45s 789s 99p 1z", "三色三步高"),
        ("123m 45p 789s 11z 55z 9m", "五门齐"),
        ("11m 44m 77p 22s 33z 5z 9p 6s", "七对"),
        ("147m 258p 36s 1234z 4z", "全不靠"),
        ("147m 258p 36s 23m 99p 1z", "组合龙"),
        ("19m 19p 19s 123455z 5m", "十三幺"),
    ],
)
def test_the_search_finds_each_shape(hand, fan):
    assert fan in {goal.chief for goal, _tiles in goals(parse(hand), 2)}


def test_no_goal_needs_a_tile_that_is_gone():
    hand = parse("13m 345p 45s 789s 99p 1z")
    assert any("2m" in tiles for _goal, tiles in goals(hand, 2))
    assert not any("2m" in tiles for _goal, tiles in goals(hand, 2, gone="2222m"))


def test_futures_hold_a_tile_as_often_as_its_unseen_copies_say():
    sight = FourSight(VARIANT, early("123m 456m 789m 88p 135p", pool="222p").view(0), 0)
    futures = Futures(sight, sight.counts, False, turns=sight.all_unseen / 10)
    for tiles, chance in [("2p", 0.1), ("4p", 1 - 0.9**4), ("4p 2p", 0.1 * (1 - 0.9**4)), ("44p", 0.052)]:
        drawn = futures.drawn(copies(counts_of(parse(tiles))))
        assert drawn.bit_count() / FUTURES == pytest.approx(chance, abs=0.015)
    assert futures.thrown(ONE["4p"], 1) | futures.thrown(ONE["4p"], 3) == futures.thrown(ONE["4p"], 3)


def test_it_keeps_the_tiles_that_make_up_the_last_two_fans():
    # The shifted chows are worth six, and a pung of dragons would bring the rest.
    play = early("+234m +345p 45s 99m 55z 33z")
    assert BOTS.expert(*decision(play))["tile"] in ("3z", "9m")


def test_it_reaches_the_minimum_by_small_fans_alone():
    # 门前清, 平和, 断幺 and two 喜相逢.
    play = early("234m 234p 678p 67s 55m 9s")
    assert BOTS.expert(*decision(play))["tile"] == "9s"


def test_it_claims_to_be_ready_only_where_the_hand_could_then_win():
    def answer(minimum):
        hands = f"{McrPlay.junk} 9s", "+123m +456p 99s 67m 22p 1z"
        return BOTS.expert(*decision(early(*hands, options={"minimum": minimum}).discard_drawn(), 1))

    assert answer("8") == {"type": "pass"}
    assert answer("0") == {"type": "pung", "tile": "9s"}


def test_it_does_not_claim_a_tile_that_gains_nothing():
    play = early(f"{McrPlay.junk} 3m", "+345p 234m 456s 78p 99s").discard_drawn()
    assert BOTS.expert(*decision(play, 1)) == {"type": "pass"}
