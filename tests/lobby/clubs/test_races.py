"""Two things at once in a club. Each race has a twin with the club's lock off, which shows the harm."""

import threading
from functools import partial

import pytest
from django.db import IntegrityError

from bowang.core.errors import Refusal
from games.tables.models import SeatClaim
from games.tables.storage import store
from lobby.clubs import access, members, results, tables
from lobby.clubs.models import Club, ClubTable, Membership, ResultLine
from tests.support.races import at_once

pytestmark = [pytest.mark.postgresql, pytest.mark.parametrize("guarded", [True, False])]


@pytest.fixture(autouse=True)
def _twin(guarded, unlock):
    if not guarded:
        unlock(Club)


@pytest.fixture
def until_removed(monkeypatch, guarded):
    """Without the lock, holds this function back until a removal is written: the order that does harm."""
    removed, unseat = threading.Event(), tables.unseat
    monkeypatch.setattr(tables, "unseat", lambda member: (unseat(member), removed.set()))

    def hold(owner, name):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given: (guarded or removed.wait(60)) and real(*given))

    return hold


def test_many_members_for_the_last_seat(rig, meet_after, guarded):
    preset, first, *latecomers = rig.preset(seats=4), *(rig.add() for _each in range(5))
    rig.seat(preset, rig.owner, rig.add(), first)
    meet_after(tables, "_choices", threads=4)
    seats = at_once(*(partial(tables.sit, me=each, preset_id=preset) for each in latecomers))
    # Without the lock, each loser opens a table of their own.
    assert sorted(len(store.load(table).users) for table in set(seats)) == (
        [3, 4] if guarded else [1, 1, 1, 4]
    )
    assert ClubTable.objects.count() == (2 if guarded else 4)


def test_approval_against_removal(rig, meet_after, until_removed, guarded):
    organiser, applicant = rig.add(role="organiser"), rig.applicant()
    meet_after(members, "one")
    until_removed(members, "_admit")
    approval, removal = at_once(
        partial(members.approve, me=rig.owner, player_id=applicant.user_id),
        partial(members.remove, me=organiser, player_id=applicant.user_id),
    )
    assert removal is None
    assert isinstance(approval, Membership) or approval.code == "no_such_member"
    assert Membership.objects.get(pk=applicant.pk).status == ("gone" if guarded else "member")


def test_a_seat_against_removal(rig, meet_after, until_removed, guarded):
    member, preset = rig.add(), rig.preset()
    meet_after(access, "member")
    until_removed(tables, "_seat")
    at_once(
        partial(tables.sit, me=member, preset_id=preset),
        partial(members.remove, me=rig.owner, player_id=member.user_id),
    )
    assert SeatClaim.objects.filter(user=member.user).exists() != guarded


def test_two_organisers_correcting_one_result(rig, meet_after, guarded):
    organiser, member = rig.add(role="organiser"), rig.add()
    [card] = rig.record({organiser: 5, member: -5})
    meet_after(results, "_to_change")

    def correct(me, points):
        totals = {organiser.user_id: points, member.user_id: -points}
        results.correct(me=me, card_id=card, version=0, reason="Why", points=totals)
        return points

    outcomes = at_once(partial(correct, rig.owner, 1), partial(correct, organiser, 2))
    [kept], [lost] = ([each for each in outcomes if isinstance(each, int) == won] for won in (True, False))
    # Without the lock both pass the check, and only the key on the log stops the second.
    assert isinstance(lost, Refusal if guarded else IntegrityError)
    assert not guarded or lost.code == "result_changed"
    assert ResultLine.objects.get(user=organiser.user).points == kept
    assert results.log(rig.owner).count() == 1
