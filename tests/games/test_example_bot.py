"""The example client's way of choosing is legal in every game, and ends every hand."""

import json
import random

import pytest

from games.registry import GAMES
from games.rules.board.gomoku.board import POINT_NAMED
from games.tables.engine import frames
from games.tables.engine.changes import Act
from tests.support.bot_accounts import example_choose
from tests.support.mixed_play import new_table, one_hand

choose = example_choose()


@pytest.mark.parametrize("game", GAMES)
def test_the_example_plays_a_whole_hand(game, monkeypatch):
    rng = random.Random(1)
    monkeypatch.setattr(random, "choice", rng.choice)

    def answer(table, seat):
        state = json.loads(json.dumps(frames.state_frame(table, seat, (), 0)))
        return Act(seat, choose(state["view"], state["prompt"] | {"seat": seat}))

    *_steps, last = one_hand(new_table(game, rng), rng, answer)
    assert not last.after.last.result["void"]


def test_the_example_chooses_among_gomokus_open_points(monkeypatch):
    monkeypatch.setattr(random, "choice", list)
    offered = choose({}, {"closed": ["h8"], "default": {"type": "move", "move": "h7"}})
    assert {each["move"] for each in offered} == POINT_NAMED.keys() - {"h8"}
