"""What happens at a tournament's table when somebody is late, busy elsewhere, or leaves."""

import pytest

from bowang.core.errors import Refusal
from bowang.core.models import Policy
from games.tables import access as seats
from games.tables import seating
from games.tables.engine.deadlines import next_due
from games.tables.engine.due import Work
from games.tables.storage import store
from lobby.tournaments import desk, director, entries, rounds


def test_a_table_deals_when_its_wait_ends_and_a_side_that_never_comes_forfeits(hold, clock):
    rig = hold(players=2).start()
    began, [table] = clock.ms, rig.tables()
    first, second = (seat.user for seat in table.seats)
    rig.absent = {first}
    rig.play_round()
    assert next_due(store.load(table.id))[:2] == (began + 60_000, Work.DEAL)
    rig.play_out()
    [pairing] = rig.pairings()
    assert (clock.ms - began, pairing.result["absent"]) == (90_000, pairing.entries[:1])
    assert (rig.scores(), pairing.sides) == ([1, 0], [[first], [second]])


def test_when_neither_side_comes_both_lose_and_the_event_ends(hold):
    rig = hold(players=2).start()
    rig.absent = {user.pk for user in rig.users}
    assert (rig.play_out().status, rig.scores()) == ("finished", [0, 0])


def test_the_first_side_of_a_pairing_moves_first(hold):
    rig = hold(players=8, rounds=1).start()
    rig.play_out()
    assert [table.last.result["details"]["first"] for table in rig.tables()] == [0] * 4


def test_giving_up_before_the_game_is_under_way_is_a_loss(hold):
    rig = hold(players=2).start()
    rig.choose = lambda _game, _frame: {"type": "resign"}
    rig.play_out()
    [pairing] = rig.pairings()
    assert (len(pairing.result["absent"]), rig.scores()) == (1, [1, 0])


def test_a_bot_takes_the_seat_of_somebody_who_leaves_and_their_partner_plays_on(hold):
    rig = hold("shuangkou", players=4, rounds=1, hands=1).start()
    [table] = rig.tables()
    rig.send(table.id, table.seats[0].user, type="leave")
    assert store.load(table.id).seats[0].is_bot
    rig.send(table.id, table.seats[2].user, type="leave")
    director.direct_all()
    [pairing] = rig.pairings()
    assert (pairing.result["absent"], rig.event.status) == (pairing.entries[:1], "finished")


@pytest.mark.parametrize("frame", [{"type": "dissolve"}, {"type": "pause"}, {"type": "sit_out", "on": True}])
def test_players_cannot_hold_a_table_up(hold, frame):
    rig = hold("niuniu", "league", players=3).start()
    with pytest.raises(Refusal):
        rig.send(rig.tables()[0].id, rig.users[0].pk, **frame)


def test_a_practice_hand_makes_way(hold, drive):
    rig = hold(players=2)
    practice = drive(users=rig.users[:1], game="doudizhu", kind="practice", bots=2).deal()
    rig.start()
    assert practice.table.closed
    assert seats.table_id_of(rig.users[0]) == rig.tables()[0].id


@pytest.mark.parametrize("finishes", [True, False])
def test_a_hand_elsewhere_is_waited_for_but_not_for_ever(hold, drive, guest, clock, finishes):
    rig = hold(players=2)
    room = drive(users=[rig.users[0], guest()], game="niuniu", kind="room").deal()
    assert not rig.start().tables()
    if finishes:
        room.play_out()
    else:
        clock.advance(60)
    director.direct_all()
    assert (len(rig.tables()), rig.event.is_over) == ((1, False) if finishes else (0, True))
    assert (rig.users[0].pk in room.table.users, rig.entry(rig.users[1]).score) == (
        not finishes,
        not finishes,
    )


def test_pausing_in_an_arena_before_the_table_opens_gives_nobody_a_point(hold, settings, clock):
    rig = hold(system="arena", players=2).start()
    rig.play_table(rig.tables()[0].id)
    settings.BOWANG_PACE = 1
    director.direct_all()
    assert len(rig.pairings()) == 2
    entries.withdraw(event=rig.event, user=rig.users[0])
    clock.advance(rounds.REST_SECONDS)
    director.direct_all()
    assert (len(rig.pairings()), rig.scores()) == (1, [2, 0])


def test_a_table_that_staff_close_is_played_again(hold):
    rig = hold(players=2).start()
    seating.dissolve(table_id=rig.tables()[0].id)
    rig.play_out()
    assert [each.result["is_void"] for each in rig.pairings()] == [True, False]
    assert rig.scores() == [1, 0]


def test_no_table_opens_during_maintenance(hold):
    rig = hold(players=4).start()
    rig.do(desk.pause)
    rig.play_round()
    policy = Policy.current()
    policy.maintenance = True
    policy.save()
    rig.do(desk.resume)
    director.direct_all()
    assert [each.table_id for each in rig.pairings(round=2)] == [None, None]


def test_only_an_organiser_brings_back_somebody_whom_an_organiser_withdrew(hold):
    rig = hold(players=4).start()
    user = rig.users[0]
    rig.do(entries.withdraw, entry_id=rig.entry(user).pk)
    with pytest.raises(Refusal, match="only an organiser"):
        entries.enter(event=rig.event, user=user)
    rig.do(entries.reinstate, entry_id=rig.entry(user).pk)
    entries.withdraw(event=rig.event, user=user)
    assert entries.enter(event=rig.event, user=user).is_active
