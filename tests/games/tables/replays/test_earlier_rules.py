"""Hands that were played under one of a game's `close_versions`."""

import pytest

from games.rules import verifying
from games.rules.board.common import clocks
from games.rules.board.gomoku.game import Gomoku
from games.tables import tasks
from tests.support.replays import downloaded, seated


@pytest.fixture
def earlier(drive, monkeypatch):
    """Plays a game under version 1, whose take-backs left the increments."""

    def play(*, takes_back, is_built):
        with monkeypatch.context() as then:
            then.setattr(Gomoku, "version", 1)
            then.setattr(clocks, "take_back_increment", lambda match, *_, **__: match)
            table = seated(drive, "gomoku").deal()
            table.answer(first := table.until_prompt())
            hand = table.frame(first)["hand"]
            if takes_back:
                table.send(first, type="interject", hand=hand, action={"type": "takeback", "number": 0})
                table.answer(1 - first, {"type": "accept"})
            for _ply in range(2):
                table.answer(table.until_prompt())
            table.send(first, type="interject", hand=hand, action={"type": "resign"})
            if is_built:
                tasks.build_replays()
        return downloaded(table)

    return play


def verdicts(document):
    return {check.id: check.passed for check in verifying.checks(Gomoku(), document)}


@pytest.mark.parametrize("is_built", [True, False])
def test_a_hand_that_the_change_does_not_touch_is_still_replayed_and_verified(earlier, is_built):
    document = earlier(takes_back=False, is_built=is_built)
    assert (document["rules_version"], len(document["steps"])) == (1, 5)
    assert verdicts(document) == {"seed": True, "deal": True, "moves": True, "result": True}
    assert not verifying.same_rules(Gomoku(), document | {"rules_version": 0})


@pytest.mark.parametrize(("is_built", "steps"), [(True, 7), (False, 1)])
def test_one_that_it_touches_keeps_its_result_and_is_accused_of_nothing(earlier, caplog, is_built, steps):
    document = earlier(takes_back=True, is_built=is_built)
    assert (sorted(document["result"]["points"]), len(document["steps"])) == ([-1, 1], steps)
    assert verdicts(document) == {"seed": True, "deal": None}
    assert "Cannot replay" not in caplog.text
