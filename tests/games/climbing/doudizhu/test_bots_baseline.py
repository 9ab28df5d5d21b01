"""The benchmark's opponent plays at our tables as it does at RLCard's."""

import numpy as np
import rlcard

from bench.suites.bots.rlcard_doudizhu import observation
from games.bots.climbing.doudizhu.position import Position
from tests.support.doudizhu import Round


def test_rlcards_agent_is_told_what_its_own_game_would_tell_it():
    rng = np.random.default_rng(0)
    env = rlcard.make("doudizhu", {"seed": 0})
    for _ in range(2):
        state, seat = env.reset()
        table = Round.playing(*env.get_perfect_information()["hand_cards"])
        while not table.outcome:
            theirs, ours = state["raw_obs"], observation(Position.of(table.view(seat), seat))
            trace = ours.pop("trace")
            assert ours == {name: theirs[name] for name in ours}
            assert bool(trace) == ("actions" in ours) == ("pass" in theirs["actions"])
            assert trace == theirs["trace"][len(theirs["trace"]) - len(trace) :]
            move = str(rng.choice(sorted(theirs["actions"])))
            table.play("-" if move == "pass" else move)
            state, seat = env.step(move, raw_action=True)
