"""Acting without a prompt, at a gomoku table."""

import pytest

from bowang.core.errors import Refusal
from games.coaching import review
from games.rules import verifying
from games.rules.contract import Illegal
from tests.support.replays import downloaded

RESIGN, DRAW = {"type": "resign"}, {"type": "draw", "number": 0}


@pytest.fixture
def table(drive):
    table = drive(game="gomoku", kind="room").deal()
    table.mover = table.until_prompt()
    table.waiter = 1 - table.mover
    return table


def both_move(table):
    """Sooner than this, a game that ends is void."""
    for seat in (table.mover, table.waiter):
        table.answer(seat)


def interject(table, seat, action, hand=None):
    table.send(seat, type="interject", hand=hand or table.frame(seat)["hand"], action=action)


def test_it_leaves_the_clock_running_and_the_open_prompt_valid(table):
    table.wait(20)
    before = table.frame(table.mover)
    interject(table, table.waiter, DRAW)
    after = table.frame(table.mover)
    assert (after["clock"], after["prompt"]) == (before["clock"], before["prompt"])
    assert (after["seq"], after["view"]["request"]["wanted"]) == (before["seq"] + 1, "draw")


def test_asking_on_ones_own_turn_wins_no_time(table):
    both_move(table)
    table.wait(302)
    interject(table, table.mover, DRAW)
    table.wait(1)
    assert table.frame(0)["view"]["ending"] == {"reason": "timeout", "winner": table.waiter}


def test_a_repeat_does_nothing_even_after_its_answer_or_the_end(table):
    for action, answer in [(DRAW, {"type": "decline"}), (RESIGN, None)]:
        interject(table, table.waiter, action)
        if answer:
            table.answer(table.mover, answer)
        position = table.table.position
        interject(table, table.waiter, action)
        assert table.table.position == position


def test_a_late_one_touches_neither_the_result_nor_the_next_hand(table):
    both_move(table)
    first = table.table.hand.id
    interject(table, table.waiter, RESIGN)
    with pytest.raises(Refusal, match="Too late"):
        interject(table, table.mover, RESIGN)
    table.deal()
    for seat in (0, 1):
        with pytest.raises(Refusal, match="Too late"):
            interject(table, seat, RESIGN, first)
    assert table.until_prompt() == table.waiter


@pytest.mark.parametrize("action", [None, "resign", {}, {"type": "accept"}])
def test_nonsense_is_refused(table, action):
    position = table.table.position
    with pytest.raises((Refusal, Illegal), match="not a move"):
        interject(table, table.mover, action)
    assert table.table.position == position


def test_other_games_take_none(drive):
    table = drive(game="mahjong2", kind="room").deal()
    with pytest.raises(Illegal):
        interject(table, 0, RESIGN)


def test_it_is_replayed_verified_and_passed_over_by_the_review(table):
    table.wait(3)
    table.answer(table.mover)
    interject(table, table.mover, {"type": "takeback", "number": 0})
    table.answer(table.waiter, {"type": "accept"})
    table.wait(4)
    interject(table, table.waiter, RESIGN)
    document = downloaded(table)
    assert [move["type"] for move in document["script"]["moves"]] == ["act", "interject", "act", "interject"]
    assert [len(step["view"]["moves"]) for step in document["steps"]] == [0, 1, 1, 0, 0]
    assert all(check.passed for check in verifying.checks(table.table.game, document))
    for seat, answer in [(table.mover, "move"), (table.waiter, "accept")]:
        own = review.own_moves(table.table.game, downloaded(table, seat))
        assert [played.action["type"] for played in own] == [answer]
    document["script"]["moves"][-1]["seat"] = table.mover
    assert not all(check.passed for check in verifying.checks(table.table.game, document))


def test_a_bot_answers_on_either_turn(drive):
    table = drive(players=1, bots=1, game="gomoku", kind="practice").deal()
    table.wait(3)
    moves = table.frame(0)["view"]["moves"]
    for number, reply_seconds in enumerate([0, 3]):
        table.answer(0)
        if reply_seconds:
            table.wait(reply_seconds)
        interject(table, 0, {"type": "takeback", "number": number})
        table.wait(3)
        assert (table.frame(0)["view"]["moves"], table.until_prompt()) == (moves, 0)
