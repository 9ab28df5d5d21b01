"""Niu Niu at a stored table: its shared clocks, leavers and beans."""

import pytest

from games.registry import GAMES
from games.rules.betting.niuniu.choices import BETS, BIDS, COVERED
from tests.support.beans import set_beans
from wallet import ledger

pytestmark = pytest.mark.usefixtures("sound_ledger")


def phase(table):
    return table.frame(None)["view"]["phase"]


@pytest.mark.parametrize(
    ("game", "phases"),
    [
        ("niuniu", [("bid", "draw"), ("bet", "fifth"), ("show", "compare")]),
        ("niuniu-all", [("show", "compare")]),
    ],
)
def test_all_seats_idle_in_one_phase_default_together_at_ten_seconds(drive, settings, game, phases):
    settings.BOWANG_PACE = 1
    table = drive(6, game=game).deal()
    for asked, following in phases:
        table.until_prompt()
        # Taking the seat back keeps two expiries from handing the last phase to autoplay.
        for seat in range(6):
            table.send(seat, type="autoplay", on=False)
        waiting = set(table.table.hand.asked)
        table.wait(9.999)
        assert (phase(table), set(table.table.hand.asked)) == (asked, waiting)
        assert len(waiting) == (5 if asked == "bet" else 6)
        table.wait(0.001)
        assert phase(table) == following


def test_an_answer_neither_restarts_the_clock_nor_changes_the_others_prompts(drive):
    table = drive(3, game="niuniu").deal()
    prompt = table.frame(1)["prompt"]
    table.wait(4)
    table.answer(0, {"type": "bid", "times": 2})
    assert table.frame(1)["prompt"] == prompt | {"ms_left": 6000}


@pytest.mark.parametrize("game", ["niuniu", "niuniu-all"])
def test_a_leaver_is_played_out_pays_the_result_and_loses_the_seat(drive, broker, game):
    table = drive(3, game=game, seats=6).deal()
    table.send(1, type="leave")
    result = table.play_out()
    broker.run()
    assert result["players"][1]["fled"]
    assert result["beans"][1] == result["points"][1] * result["base"] != 0
    assert ledger.balance(table.users[1].pk).free == 10_000 + result["beans"][1]
    assert table.table.occupied == (0, 2)


def test_a_short_balance_limits_the_bets_on_offer(drive, guest):
    table = drive(users=[guest(), set_beans(guest(), 500), guest()], game="niuniu").deal()
    for seat, times in enumerate([4, 0, 0]):
        table.answer(seat, {"type": "bid", "times": times})
    table.until_prompt()
    assert [len(table.frame(seat)["prompt"]["actions"]) for seat in (1, 2)] == [3, 5]


def test_no_tiers_cap_bars_a_bet():
    for tier in GAMES["niuniu"].listing.tiers:
        assert tier.cap >= tier.base * BIDS[-1] * BETS[-1] * COVERED.multiplier * 5
