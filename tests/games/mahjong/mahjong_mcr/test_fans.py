"""The competition fans against PyMahjongGB. The vectors go through `bowang judge`, in test_judge.py."""

import random
from collections import Counter

import pytest
from MahjongGB import MahjongFanCalculator

from games.rules.mahjong.common.melds import Kind, Meld, tiles_of
from games.rules.mahjong.common.readings import Win
from games.rules.mahjong.common.tiles import KINDS, ORPHANS, WINDS, parse, run_from
from games.rules.mahjong.mahjong_mcr.fans import FANS
from games.rules.mahjong.mahjong_mcr.knitted import SCATTERS, STRAIGHTS
from games.rules.mahjong.mahjong_mcr.referee import judge_fans, judge_waits
from games.rules.mahjong.mahjong_mcr.scoring import score, total
from games.rules.mahjong.mahjong_mcr.waiting import waits
from tests.support.mahjong4 import case

HANDS = 3000
POOLS = [
    KINDS,
    KINDS[:9],
    KINDS[18:],
    KINDS[27:],
    sorted(ORPHANS),
    parse("23468s 6z"),
    parse("1234589p 245689s 5z"),
]
POOLS += [parse(f"{numbers}m {numbers}p {numbers}s") for numbers in ("123", "789", "34567", "12345", "2468")]
"""Hands drawn from few kinds make the rarer fans."""
THEIR_HONOURS = dict(zip(KINDS[27:], ["F1", "F2", "F3", "F4", "J3", "J2", "J1"], strict=True))


def random_set(rng, pool):
    tile = rng.choice(pool)
    if run_from(tile) and rng.random() < (0.75 if set(run_from(tile)) <= set(pool) else 0.1):
        return Meld(Kind.CHOW, tile)
    return Meld(rng.choices([Kind.PUNG, Kind.KONG, Kind.CONCEALED_KONG], [6, 1, 1])[0], tile)


def random_tiles(rng):
    pool, shape = rng.choice(POOLS), rng.random()
    if shape < 0.03:
        return rng.sample(sorted(rng.choice(SCATTERS)), 14), ()
    if shape < 0.1:
        return rng.choices(pool, k=7) * 2, ()
    straight = sorted(rng.choice(STRAIGHTS)) if shape < 0.2 else []
    sets = [random_set(rng, pool) for _ in range(1 if straight else 4)]
    laid = [len(each.tiles) == 4 or rng.random() < 0.3 for each in sets]
    hidden = [tile for each, is_laid in zip(sets, laid, strict=True) if not is_laid for tile in each.tiles]
    melds = tuple(each for each, is_laid in zip(sets, laid, strict=True) if is_laid)
    return [*straight, *hidden, *[rng.choice(pool)] * 2], melds


def random_win(rng):
    tiles, melds = random_tiles(rng)
    if max(Counter([*tiles, *tiles_of(melds)]).values()) > 4:
        return random_win(rng)
    rng.shuffle(tiles)
    tile, self_drawn, melded = tiles.pop(), rng.random() < 0.4, tiles_of(melds)
    has_kong = any(len(meld.tiles) == 4 for meld in melds)
    return Win(
        tuple(tiles),
        melds,
        tile,
        self_drawn=self_drawn,
        last_of_kind=tile not in tiles and (melded.count(tile) == 3 or rng.random() < 0.1),
        about_kong=rng.random() < 0.1 and (has_kong if self_drawn else tile not in (*tiles, *melded)),
        wall_last=rng.random() < 0.05,
        flowers=rng.choice([0, 0, 2]),
        own_wind=rng.choice(WINDS),
        round_wind=rng.choice(WINDS),
    )


def theirs(tile):
    return THEIR_HONOURS.get(tile) or {"m": "W", "p": "B", "s": "T"}[tile[1]] + tile[0]


def their_fans(win):
    names = {Kind.CHOW: "CHI", Kind.PUNG: "PENG"}
    packs = tuple(
        (names.get(meld.kind, "GANG"), theirs(meld.tiles[1]), int(meld.is_open)) for meld in win.melds
    )
    flags = (win.self_drawn, win.last_of_kind, win.about_kong, win.wall_last)
    winds = (WINDS.index(win.own_wind), WINDS.index(win.round_wind))
    return MahjongFanCalculator(
        packs, tuple(map(theirs, win.concealed)), theirs(win.tile), win.flowers, *flags, *winds
    )


def test_seeded_random_winning_hands_score_as_in_pymahjonggb():
    rng, seen = random.Random(0), set()
    for _ in range(HANDS):
        win = random_win(rng)
        fans, expected = score(win), their_fans(win)
        assert total(fans) == sum(points for points, _name in expected), (win, fans, expected)
        assert win.tile in waits(win.concealed, tiles_of(win.melds))
        seen.update(fans)
    assert len(seen) >= 72


def test_there_are_81_fans_and_one_for_mixed_kongs():
    assert len({fan.id for fan in FANS} - {"明暗杠"}) == 81


@pytest.mark.parametrize("fan", [fan for fan in FANS if fan.example], ids=lambda fan: fan.name)
def test_each_example_on_the_rules_page_scores_its_fan(fan):
    assert fan.id in judge_fans(case(fan.example))["fans"]


def test_the_calculator_s_waits_include_the_knitted_shapes():
    assert judge_waits({"concealed": "147m 258p 36s 12345z"}) == {"waits": ["9s", "6z", "7z"]}
    assert judge_waits({"concealed": "147m 258p 369s 23m 77z"}) == {"waits": ["1m", "4m"]}
