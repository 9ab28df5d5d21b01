import random

import pytest

from games.bots.mahjong import mahjong2, mahjong2_happy
from games.rules.mahjong.common.counts import ONE, counts_of
from games.rules.mahjong.common.distance import tiles_in
from games.rules.mahjong.common.shapes import is_complete, waits
from games.rules.mahjong.common.tiles import CHARACTERS, KINDS, ORPHANS, in_order, parse

PLAIN, HAPPY = mahjong2.VARIANT.ruler, mahjong2_happy.VARIANT.ruler


def hands(count, sizes):
    rng = random.Random(1)
    for _ in range(count):
        kinds = rng.choice([CHARACTERS, parse("1234m 789p 1z"), parse("3456s 123p"), rng.sample(KINDS, 7)])
        yield rng.sample(kinds * 4, rng.choice(sizes))


@pytest.mark.parametrize(("ruler", "distinct"), [(PLAIN, False), (HAPPY, True)])
def test_distance_and_waits_agree_with_trying_every_kind(ruler, distinct):
    ready = 0
    for tiles in hands(300, [4, 7, 10, 13]):
        counts, sets = counts_of(tiles), len(tiles) // 3
        winning = [tile for tile in KINDS if is_complete([*tiles, tile], distinct)]
        assert [tile for tile in KINDS if ruler.distance(counts + ONE[tile], sets) == -1] == winning
        assert (ruler.distance(counts, sets) == 0) == bool(winning)
        assert list(waits(tiles, (), distinct)) == [tile for tile in winning if tiles.count(tile) < 4]
        ready += bool(winning)
    assert ready > 40


@pytest.mark.parametrize("ruler", [PLAIN, HAPPY])
def test_helping_and_spare_kinds_agree_with_measuring_each(ruler):
    rng = random.Random(2)
    for _ in range(120):
        kinds = rng.choice([KINDS, CHARACTERS, in_order(ORPHANS), rng.sample(KINDS, 8)])
        size = rng.choice([7, 10, 13, 14, 14])
        tiles, sets = rng.sample(kinds * 4, size), rng.choice([4, size // 3])
        counts = counts_of(tiles)
        now = ruler.distance(counts, sets)
        helping = [tile for tile in KINDS if ruler.distance(counts + ONE[tile], sets) < now]
        spare = {tile for tile in tiles if ruler.distance(counts - ONE[tile], sets) == now}
        assert ruler.helping(counts, sets) == (now, counts_of(helping))
        assert ruler.spare(counts, sets) == (now, counts_of(spare))


@pytest.mark.parametrize(
    ("hand", "plain", "happy"),
    [
        ("123456m 1122z 567z", 2, 2),
        ("1111m 4477m 1122z 3z", 0, 2),
        ("19m 19p 19s 1234567z", 6, 0),
        ("147m 258p 369s 1234z", 6, 6),
    ],
)
def test_each_game_counts_its_own_shapes(hand, plain, happy):
    counts = counts_of(parse(hand))
    assert (PLAIN.distance(counts, 4), HAPPY.distance(counts, 4)) == (plain, happy)


def test_counts_turn_back_into_tiles():
    tiles = parse("1111m 29p 55s 777z")
    assert tiles_in(counts_of(tiles)) == tiles
