import random

from games.bots.mahjong2_happy import choose, distance
from games.rules.mahjong.shapes import is_complete, waits
from games.rules.mahjong.state import Phase
from games.rules.mahjong.tiles import KINDS, in_order, parse
from games.rules.mahjong2_happy.state import Offer
from tests.support.mahjong import HappyPlay


def choice(play):
    return choose(play.view(0), 0, play.turn.prompts[0].choices)


def test_distance_and_waits_agree_with_trying_every_kind():
    rng = random.Random(1)
    ready = 0
    for _ in range(1000):
        kinds = rng.choice([parse("1234m 789p 1z"), parse("3456s 123p"), rng.sample(KINDS, 7)])
        tiles = rng.sample(kinds * 4, rng.choice([4, 7, 10, 13]))
        winning = [tile for tile in KINDS if is_complete([*tiles, tile], distinct_pairs=True)]
        assert list(waits(tiles, distinct_pairs=True)) == [tile for tile in winning if tiles.count(tile) < 4]
        assert all((distance([*tiles, tile]) == -1) == (tile in winning) for tile in KINDS)
        ready += bool(winning)
    assert ready > 100


def test_it_swaps_only_what_does_not_help():
    action = choice(HappyPlay("123m 456p 78s 55z 9m 123z", phase=Phase.EXCHANGE))
    assert in_order(action["tiles"]) == parse("9m 123z")


def test_it_gives_its_loose_tiles_for_a_triplet_but_does_not_break_up_a_hand():
    offer = Offer("triplet", "9p")
    assert in_order(choice(HappyPlay("123m 456p 789s 55z 123z", offer=offer))["tiles"]) == parse("123z")
    assert choice(HappyPlay("11m 44m 77m 22s 55s 11z 23z", offer=offer)) == {"type": "pass"}


def test_it_rubs_for_the_wait_with_most_copies_unseen():
    play = HappyPlay("123m 456p 789s 55z 23p 1z", offer=Offer("rub"))
    assert choice(play) == {"type": "rub", "tile": "1p"}


def test_autoplay_does_not_declare_ready_for_a_person():
    play = HappyPlay("123m 456p 789s 55z 23p 1z")
    assert choice(play) == {"type": "declare", "tile": "1z"}
    assert choose(play.view(0), 0, play.turn.prompts[0].stand_in) == {"type": "discard", "tile": "1z"}
