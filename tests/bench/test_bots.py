import pytest

from bench.suites.bots.catalogue import all_contests
from bench.suites.bots.contest import Contest
from games.arena import intervals
from games.registry import GAMES


def test_the_intervals_match_the_tables():
    assert intervals.of_mean(0, 1, 20) == pytest.approx((-2.093, 2.093), abs=0.001)
    assert intervals.of_share(1, 12) == pytest.approx((0.7575, 1), abs=0.0001)


def test_mirrored_deals_cancel_luck_so_a_bot_ties_with_itself():
    bot = GAMES["doudizhu"].bots.easy
    mirror = Contest("mirror", "doudizhu", bot, bot, deals=3)
    assert [mirror.trial("test", deal).score for deal in range(3)] == [0, 0, 0]


def test_every_game_with_decisions_has_a_whole_ladder():
    rungs = ["easy_vs_random", "normal_vs_easy", "expert_vs_normal"]
    wanted = {f"{game.replace('-', '_')}_{rung}" for game in GAMES.keys() - {"niuniu-all"} for rung in rungs}
    assert wanted <= all_contests().keys()
