"""Tables that players join and leave between hands, and stacks that last."""

import pytest

from bowang.core.errors import Refusal
from games.registry import GAMES
from games.tables import access, seating
from games.tables.storage import store
from lobby.matchmaking import matching
from tests.support.beans import set_beans
from wallet import ledger

pytestmark = pytest.mark.usefixtures("sound_ledger")


@pytest.fixture
def holdem(drive):
    return lambda players=2, **terms: drive(players, game="holdem", seats=6, **terms)


def stacks(table):
    return [seat.stack for seat in table.table.seats if seat.player]


def fold_out(table):
    while (seat := table.until_prompt()) is not None:
        table.answer(seat)
    table.broker.run()
    return table.table.last.result


def test_a_plain_ready_buys_in_for_the_usual_or_what_the_player_can_cover(holdem, guest):
    usual = holdem().table.buy_in.usual
    table = holdem(users=[guest(), set_beans(guest(), usual - 1)]).deal()
    assert stacks(table) == [usual, usual - 1]
    assert [ledger.balance(user.pk).held for user in table.users] == [usual, usual - 1]


@pytest.mark.parametrize("amount", [0, 10**9, "many", True])
def test_a_buy_in_outside_the_range_is_refused(holdem, amount):
    table = holdem()
    with pytest.raises(Refusal):
        table.send(0, type="ready", buy_in=amount)
    assert not table.table.seats[0].ready


def test_stacks_last_from_hand_to_hand_and_a_rebuy_only_adds(holdem):
    table = holdem().deal()
    allowed = table.table.buy_in
    points = fold_out(table)["points"][:2]
    after = [allowed.usual + won for won in points]
    assert points != [0, 0]
    assert stacks(table) == after
    table.send(0, type="ready", buy_in=allowed.most)
    table.send(1, type="ready", buy_in=allowed.least)
    table.tend()
    assert stacks(table) == [allowed.most, after[1]]


@pytest.mark.parametrize(("minutes", "remembered"), [(59, True), (61, False)])
def test_a_player_who_returns_within_an_hour_brings_back_what_they_left_with(
    holdem, clock, minutes, remembered
):
    table = holdem(kind="room").deal()
    least = table.table.buy_in.least
    left_with = fold_out(table)["stacks"][0]
    table.send(0, type="leave")
    clock.advance(minutes * 60)
    seating.sit(table_id=table.id, user=table.users[0])
    table.send(0, type="ready", buy_in=least)
    table.send(1, type="ready")
    table.tend()
    assert stacks(table)[0] == (left_with if remembered else least)


def test_another_table_takes_only_the_buy_in_that_was_chosen(holdem, guest):
    first = holdem().deal()
    fold_out(first)
    table = holdem(users=[first.users[0], guest()])
    table.send(0, type="ready", buy_in=table.table.buy_in.least)
    assert stacks(table.deal())[0] == table.table.buy_in.least


def test_all_in_for_8000_against_3000_removed_and_beaten_leaves_5000(holdem, guest):
    for _deal in range(20):
        table = holdem(users=[set_beans(guest(), 8000), guest()], tier=1)
        for seat, amount in enumerate((8000, 3000)):
            table.send(seat, type="ready", buy_in=amount)
        table.tend()
        while (seat := table.until_prompt()) is not None:
            table.answer(seat, table.frame(seat)["prompt"]["actions"][-1])
            if seat == 0:
                table.send(0, type="leave")
        table.broker.run()
        if table.table.last.result["points"][0] < 0:
            break
    assert ledger.balance(table.users[0].pk) == (5000, 0)


def test_a_seat_that_sits_out_is_left_out_until_it_is_ready_and_freed_after_five_minutes(holdem):
    table = holdem(3)
    table.send(2, type="sit_out", on=True)
    for seat in (0, 1):
        table.send(seat, type="ready")
    table.tend()
    assert table.table.hand.players == (0, 1)
    fold_out(table)
    assert table.deal().table.hand.players == (0, 1, 2)
    table.send(2, type="sit_out", on=True)
    fold_out(table)
    table.wait(299)
    assert 2 in table.table.occupied
    table.wait(1)
    assert 2 not in table.table.occupied


def test_running_out_of_time_sits_a_player_out(holdem):
    table = holdem().deal()
    seat = table.until_prompt()
    table.wait(45 + 10)
    assert table.frame(seat)["seats"][seat]["sitting_out"]


def test_a_room_plays_on_without_somebody_who_is_away_and_unready(drive):
    table = drive(3, game="niuniu", kind="room")
    table.connect(2, False)
    for seat in (0, 1):
        table.send(seat, type="ready")
    table.wait(29.999)
    assert not table.table.hand
    table.wait(0.001)
    assert table.table.hand.players == (0, 1)


def test_somebody_who_joins_in_mid_hand_is_given_the_next_commitment_and_the_next_hand(holdem, guest):
    table = holdem().deal()
    table.users.append(guest())
    seating.sit(table_id=table.id, user=table.users[2])
    table.connect(2)
    promised = table.frame(2)["commitment"]
    table.send(2, type="ready")
    assert fold_out(table)["seed"] is None
    assert table.deal().table.hand.players == (0, 1, 2)
    assert table.frame(0)["commitment"] == promised


def test_quick_match_fills_a_running_table_before_it_opens_another(guest, clock, broker):
    listed = GAMES["niuniu"].listing
    users = [guest() for _ in range(listed.seats + 2)]
    for user in users:
        matching.enter(user=user, listed=listed, tier=listed.tiers[0], patience=matching.API_PATIENCE)
    tables = [store.load(table) for table in {access.table_id_of(user) for user in users}]
    assert sorted(len(table.users) for table in tables) == [2, listed.seats]


def test_changing_table_leads_to_another_when_there_is_one(drive):
    listed = GAMES["niuniu-all"].listing
    old, other = (drive(players, game="niuniu-all", seats=6) for players in (5, 2))
    fold_out(old.deal())
    found = matching.enter(
        user=old.users[0], listed=listed, tier=listed.tiers[0], patience=matching.API_PATIENCE
    )
    assert found == other.id


def test_the_sit_out_switch_cannot_hold_up_a_deal(holdem):
    table = holdem(3)
    table.send(2, type="sit_out", on=True)
    with pytest.raises(Refusal):
        table.send(2, type="sit_out", on=False)
    assert table.table.in_next_hand == (0, 1)


def test_somebody_who_joins_in_mid_hand_has_until_after_it_to_get_ready(holdem, guest):
    table = holdem().deal()
    seating.sit(table_id=table.id, user=guest())
    table.wait(40)
    assert table.table.occupied == (0, 1, 2)
