from dataclasses import replace

from games.registry import GAMES
from games.rules.contract import Event, Game, Outcome, Prompt, Step, Turn
from games.tables.engine import machine
from games.tables.engine.changes import Act, Deal, Expire, Sit
from games.tables.engine.state import Seat, Table, Terms


class Calling(Game):
    """Anybody may raise the call until the clock runs out."""

    id, version, min_seats, max_seats = "gomoku", 1, 2, 2

    def deal(self, setup, chance):
        return Step(0)

    def turn(self, state):
        return Turn(
            0, 10, (0, 1), dict.fromkeys((0, 1), Prompt({"call": 0}, {"above": state}, optional=True))
        )

    def act(self, state, move):
        return Step(max(state, move.action["call"]), (Event({"type": "call"}),))

    def view(self, state, seat):
        return {}

    def outcome(self, state):
        return Outcome((0, 0), {}) if state > 9 else None


def test_it_outlives_another_seats_answer_and_ignoring_it_is_no_expiry(monkeypatch):
    entry = GAMES["gomoku"]
    monkeypatch.setitem(GAMES, "gomoku", entry._replace(listing=replace(entry.listing, game=Calling())))
    table = Table("table", Terms("gomoku", "practice", 2, {}), (Seat(),) * 2, "00")
    opening = [Sit(0, 1, "", ""), Sit(1, 2, "", ""), Deal("hand", 1, None, "01")]
    dealt, called, expired = (
        step.after for step in machine.apply_all(table, [*opening, Act(0, {"call": 1}), Expire(1)], 0)[2:]
    )
    assert called.hand.asked[1].id == dealt.hand.asked[1].id
    assert called.hand.asked[1].prompt.choices == {"above": 1}
    assert expired.seats[1].expiries == 0
