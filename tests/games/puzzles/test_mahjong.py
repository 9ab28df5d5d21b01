from collections import Counter
from random import Random

from mahjong.shanten import Shanten

from games.puzzles.catalogue import KINDS
from games.puzzles.contract import SOLVER, Verdict
from games.puzzles.mahjong.counting import ranked
from games.rules.mahjong.common import tiles

KIND = KINDS["mahjong"]


def their_distance(hand):
    return Shanten().calculate_shanten([hand.count(kind) for kind in tiles.KINDS])


def their_merit(hand, pool, discard):
    kept = tiles.without(hand, discard)
    distance = their_distance(kept)
    improving = [kind for kind in tiles.KINDS if their_distance((*kept, kind)) < distance]
    return distance, -sum(4 - (hand + pool).count(kind) for kind in improving)


def test_improving_tiles_are_counted_less_those_in_the_hand_and_the_pool():
    best = ranked(tiles.parse("123m 456p 789s 11z 344s"), tiles.parse("22s 9m"))[0]
    assert best == ("4s", 0, {"2s": 2, "5s": 4}, 6)


def test_the_discards_accepted_are_those_that_the_mahjong_library_ranks_first():
    ties = [puzzle for puzzle in KIND.puzzles if " " in puzzle.solution]
    for puzzle in Random(4).sample(KIND.puzzles, 8) + ties[:2]:
        attempt, (hand, pool) = KIND.start(puzzle), map(tiles.parse, puzzle.position.split("/"))
        merits = {tile: their_merit(hand, pool, tile) for tile in set(hand)}
        for action in KIND.choices(attempt)["actions"]:
            answer = KIND.answer(attempt, action)
            assert (answer.verdict is Verdict.SOLVED) == (merits[action["tile"]] == min(merits.values()))
            if answer.refutation:
                assert [each.tile for each in answer.refutation.discards] == [action["tile"]]
    assert ties


def test_every_table_holds_a_whole_set_offers_only_discards_and_hides_the_waits():
    for puzzle in KIND.puzzles:
        attempt = KIND.start(puzzle)
        state, view = attempt.state, KIND.view(attempt.state)
        held = [tile for player in state.players for tile in player.concealed]
        assert Counter([*held, *state.pool, *state.wall.tiles]) == Counter(tiles.KINDS * 4)
        assert {action["type"] for action in KIND.choices(attempt)["actions"]} == {"discard"}
        assert (view["waits"], view["ready_discards"], view["active"]) == ([], {}, SOLVER)
