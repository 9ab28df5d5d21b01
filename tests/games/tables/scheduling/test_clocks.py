"""Expiries, autoplay, fleeing and outages."""

import pytest

from bowang.core.errors import Refusal
from games.tables import access, tasks
from games.tables.engine.changes import Expire
from games.tables.engine.deadlines import next_due
from games.tables.scheduling import bot_moves, sweep
from games.tables.storage import store
from tests.support.races import at_once

pytestmark = pytest.mark.usefixtures("sound_ledger")


def discards(driver):
    return [player.discards for player in driver.table.hand.state.players]


def expiries(driver):
    return [row.change.seat for row in store.rows_after(driver.id, 0) if isinstance(row.change, Expire)]


def test_the_dealer_has_fifteen_seconds_from_the_end_of_the_deal(drive):
    table = drive().deal()
    seat = table.until_prompt()
    assert table.frame(seat)["prompt"]["ms_left"] == 15_000
    table.wait(14.999)
    assert discards(table)[seat] == 0
    table.wait(0.001)
    assert discards(table)[seat] == 1


def test_three_idle_seats_in_one_phase_all_default_together(drive, with_auction):
    table = drive(3, game="auction").deal()
    table.wait(9.999)
    assert table.table.hand
    table.wait(0.001)
    assert table.table.last
    assert sorted(expiries(table)) == [0, 1, 2]


def test_simultaneous_answers_all_count(drive, with_auction):
    table = drive(3, game="auction").deal()
    assert (
        at_once(*(lambda seat=seat: table.answer(seat, {"type": "bid", "bid": 3}) for seat in range(3)))
        == [None] * 3
    )
    assert sorted(table.table.last.result["points"]) == [-6, 0, 6]


def test_an_expiry_that_fires_twice_while_the_player_discards_makes_one_discard(drive, clock):
    table = drive().deal()
    seat = table.until_prompt()
    prompt = table.frame(seat)["prompt"]
    table.wait(14.999)
    clock.advance(0.001)
    outcomes = at_once(
        lambda: tasks.tend(table.id, "tables"),
        lambda: tasks.tend(table.id, "tables"),
        lambda: table.send(seat, type="act", prompt=prompt["id"], action=prompt["default"]),
    )
    assert all(outcome is None or outcome.code == "stale_prompt" for outcome in outcomes)
    assert sum(discards(table)) == 1


def test_an_answer_to_a_prompt_that_has_expired_is_refused(drive):
    table = drive().deal()
    seat = table.until_prompt()
    prompt = table.frame(seat)["prompt"]
    table.wait(15)
    with pytest.raises(Refusal) as refusal:
        table.send(seat, type="act", prompt=prompt["id"], action=prompt["default"])
    assert refusal.value.code == "stale_prompt"


def test_two_expired_turns_in_a_row_start_autoplay_until_it_is_cancelled(drive):
    table = drive().deal()
    dealer = table.until_prompt()
    table.wait(15)
    assert not table.frame(dealer)["seats"][dealer]["autoplay"]
    while table.until_prompt() != dealer:
        table.answer(1 - dealer)
    table.wait(15)
    assert table.frame(1 - dealer)["seats"][dealer]["autoplay"]
    table.send(dealer, type="autoplay", on=False)
    assert not table.table.seats[dealer].autoplay


def test_an_expired_claim_and_the_discard_after_it_are_one_expiry(drive):
    table = drive().deal()
    while table.frame(seat := table.until_prompt())["prompt"]["default"] != {"type": "pass"}:
        table.answer(seat)
    before = discards(table)[seat]
    table.wait(15 + 1.3)
    assert (expiries(table), discards(table)[seat]) == ([seat, seat], before + 1)
    assert not table.table.seats[seat].autoplay


def test_autoplay_finishes_a_hand_and_is_off_for_the_next(drive):
    table = drive(1, kind="practice", bots=1).deal()
    table.send(0, type="autoplay", on=True)
    table.wait(200)
    assert table.table.last
    assert not expiries(table)
    assert not table.table.seats[0].autoplay


def test_a_failing_bot_plays_the_default(drive, monkeypatch, caplog):
    table = drive(1, kind="practice", bots=1).deal()
    monkeypatch.setattr(bot_moves, "choose", lambda *_: {"type": "nonsense"})
    table.wait(300)
    assert table.table.last
    assert "bot failed" in caplog.text


def test_ninety_seconds_away_is_fleeing(drive):
    table = drive().deal()
    table.connect(0, False)
    assert table.frame(1)["seats"][0]["away"]
    for _ in range(89):
        table.wait(1)
        table.send(1, type="autoplay", on=False)
    assert not table.table.seats[0].fled
    table.wait(1)
    assert table.table.seats[0].fled
    assert access.table_id_of(table.users[0]) is None
    assert table.play_out()["points"][0] <= -13


def test_an_expiry_that_is_over_five_seconds_late_restarts_the_clocks(drive, clock):
    table = drive().deal()
    seat = table.until_prompt()
    prompt_id = table.frame(seat)["prompt"]["id"]
    table.connect(1 - seat, False)
    clock.advance(3600)
    table.wait(0)
    prompt = table.frame(seat)["prompt"]
    assert (prompt["id"], prompt["ms_left"]) == (prompt_id, 15_000)
    assert not any(each.fled for each in table.table.seats)


def test_an_outage_during_a_pause_costs_the_next_player_no_time(drive, clock):
    table = drive().deal()
    while table.table.hand.asked or not table.table.hand.turn.on_clock:
        table.answer(table.until_prompt())
    clock.advance(3600)
    table.wait(0)
    assert table.frame(table.until_prompt())["prompt"]["ms_left"] == 15_000


def test_a_seat_on_a_lost_node_gets_its_turn_back_and_shows_as_away(drive):
    table = drive().deal()
    seat = table.until_prompt()
    table.node_is_alive = False
    table.wait(15)
    assert not expiries(table)
    assert table.frame(seat)["prompt"]["ms_left"] == 15_000
    assert table.frame(seat)["seats"][seat]["away"]


def test_the_sweep_shows_a_lost_nodes_players_as_away_when_its_lease_lapses(drive, clock):
    table = drive(kind="room")
    for seconds, away in [(5.999, False), (0.001, True)]:
        clock.advance(seconds)
        sweep.recover_from_lost_nodes()
        assert [seat["away"] for seat in table.frame(0)["seats"]] == [away, away]


def test_the_sweep_finds_a_deadline_that_no_timer_rang_for(drive, clock, broker):
    table = drive()
    for seat in (0, 1):
        table.send(seat, type="ready")
    clock.advance(1)
    tasks.sweep_all()
    broker.run()
    assert table.table.hand


def test_a_seat_unready_for_thirty_seconds_at_a_bean_table_is_freed(drive):
    table = drive()
    table.send(0, type="ready")
    table.wait(29.999)
    assert table.table.occupied == (0, 1)
    table.wait(0.001)
    assert table.table.occupied == (0,)
    table.wait(30)
    assert table.table.closed


def test_a_room_holds_the_seat_of_a_host_who_is_away_sharing_its_link(drive):
    table = drive(1, kind="room", seats=2)
    table.connect(0, False)
    table.wait(29 * 60)
    assert table.table.occupied == (0,)
    table.wait(60)
    assert table.table.closed


def test_a_tap_on_leave_that_crosses_with_the_deal_is_not_fleeing(drive):
    table = drive().deal()
    with pytest.raises(Refusal) as refusal:
        table.send(0, type="leave", flee=False)
    assert (refusal.value.code, table.table.seats[0].fled) == ("would_flee", False)


def test_a_quick_pass_ends_in_the_same_pause_as_having_no_claim(drive, clock):
    table = drive().deal()
    while table.frame(seat := table.until_prompt())["prompt"]["default"] != {"type": "pass"}:
        table.answer(seat)
    discarded_at = clock.ms
    table.wait(0.3)
    table.answer(seat)
    assert next_due(table.table).at == discarded_at + table.table.hand.turn.pause_ms


def test_autoplay_never_locks_a_persons_hand(drive):
    table = drive().deal()
    for seat in (0, 1):
        table.send(seat, type="autoplay", on=True)
    table.wait(25)
    table.play_out()
    assert table.table.last.result["details"]["fans"]
    assert [player["declared"] for player in table.table.last.views[-1]["players"]] == [None, None]


@pytest.mark.parametrize("extra", [10**30, "\ud800", "\0"], ids=["huge", "surrogate", "nul"])
def test_an_action_that_the_log_could_not_hold_is_refused_before_it_joins_a_batch(drive, with_auction, extra):
    with pytest.raises(Refusal, match="not a move"):
        drive(game="auction").deal().answer(0, {"type": "bid", "bid": 1, "extra": extra})
