from functools import cache
from itertools import combinations
from random import Random

from games.puzzles.catalogue import KINDS
from games.puzzles.contract import DEFENDER, SOLVER, Puzzle, Verdict
from games.puzzles.doudizhu.generator import prove
from games.puzzles.doudizhu.solver import plays
from games.rules.climbing.common.ranks import ranks_of, without
from games.rules.climbing.doudizhu.patterns import readings

KIND = KINDS["doudizhu"]


def parts(hand):
    return {"".join(part) for size in range(len(hand)) for part in combinations(hand, size + 1)}


@cache
def legal(hand):
    return [(part, reading) for part in sorted(parts(hand)) for reading in readings(part)]


@cache
def wins(own, other, last):
    """Plain minimax over every part of a hand that the rules read as a play."""
    if not other:
        return False
    answers = [(part, reading) for part, reading in legal(own) if not last or reading.beats(last)]
    if any(not wins(other, without(own, part), reading) for part, reading in answers):
        return True
    return bool(last) and not wins(other, own, None)


def say(attempt, move):
    return KIND.answer(attempt, KIND.action_of(attempt.state, move))


def start(position):
    return KIND.start(Puzzle("doudizhu", 1, 1, 3, position, prove(position, 3)))


def test_the_solver_knows_every_play_with_every_choice_of_kickers():
    for hand in ("55566677788BR", "7777889TTJQ", "9999TTTT22", "556677888999"):
        assert sorted((cards, reading) for cards, reading, _kept in plays(hand)) == legal(hand)


def test_each_move_along_a_line_is_right_just_when_plain_minimax_says_that_it_wins():
    for puzzle in Random(2).sample(KIND.puzzles, 8):
        attempt = KIND.start(puzzle)
        while not attempt.is_solved:
            (own, other), last = map(ranks_of, attempt.state.tricks.cards), attempt.state.tricks.to_beat
            moves = [(part, reading) for part, reading in legal(own) if not last or reading.beats(last)]
            for move, reading in moves + [("-", None)] * bool(last):
                is_right = say(attempt, move).verdict is not Verdict.WRONG
                assert is_right != wins(other, without(own, move), reading)
            attempt = KIND.answer(attempt, KIND.hints(attempt)[-1].action).attempt


def test_a_wrong_lead_is_played_out_to_the_farmers_win_and_costs_no_progress():
    attempt = start("566KK/JJK")
    answer = say(attempt, "5")
    assert (answer.verdict, answer.attempt) == (Verdict.WRONG, attempt)
    assert answer.refutation.line[0].seat == DEFENDER
    assert KIND.game.outcome(answer.refutation.line[-1].state).points[SOLVER] < 0


def test_both_hands_are_face_up_and_either_card_of_a_rank_will_do():
    attempt = start("AA2/5K")
    own, other = (player["cards"] for player in KIND.view(attempt.state)["players"])
    assert (ranks_of(own), ranks_of(other)) == ("AA2", "5K")
    for card in own[:2]:
        answer = KIND.answer(attempt, {"type": "play", "cards": [card], "stray": "x"})
        assert answer.verdict is Verdict.RIGHT
        assert answer.attempt.actions == ({"type": "play", "cards": [card]},)
