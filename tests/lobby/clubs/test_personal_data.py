"""What a member takes with them, and what their deletion leaves."""

import pytest

from accounts import services as accounts
from bowang.core.errors import Refusal
from lobby.clubs import access, members, results
from lobby.clubs.models import Club, Membership, Separation
from lobby.privacy import services as privacy
from tests.support.callers import Caller
from tests.support.clubs import registered


def test_the_export_holds_ones_own_results_and_nobody_elses_name(rig):
    lin, wang = rig.add(note="林芳", role="organiser"), rig.add(note="王建国")
    [card] = rig.record({lin: 5, wang: -5})
    results.strike(me=lin, card_id=card, version=0, reason="练习局")
    data = {key: list(rows) for key, rows in privacy.exporters()["clubs"](lin.user).items()}
    assert [(each["name"], each["note"]) for each in data["memberships"]] == [(rig.club.name, "林芳")]
    assert [(each["card"], each["points"], each["is_struck"]) for each in data["results"]] == [
        (card, 5, True)
    ]
    assert [each["reason"] for each in data["corrections"]] == ["练习局"]
    assert "王建国" not in str(data)


def test_a_deleted_member_stays_in_the_standings_and_the_log_without_a_name(rig):
    lin, wang = rig.add(note="林芳", role="organiser"), rig.add()
    table = rig.play(rig.preset(), lin, wang)
    results.correct(me=lin, card_id=table.card, version=0, reason="Why", points={}, winners=[])
    members.keep_apart(me=lin, first_id=lin.user_id, second_id=wang.user_id)
    privacy.delete(user=lin.user)
    owner = Caller(rig.owner.user)
    for path in ("standings/", "attendance/", "score-cards/", "corrections/", "members/", "hall/"):
        shown = str(owner("get", rig.url + path))
        assert "林芳" not in shown
        assert ("Deleted player" in shown) == (path not in ("members/", "hall/")), path
    assert not Separation.objects.exists()


def test_a_deleted_owners_club_passes_down_the_ranks_and_closes_with_its_last_member(rig, guest):
    as_guest, member = rig.add(role="organiser"), rig.add(registered(guest()))
    organiser = rig.add(registered(guest()), role="organiser")
    rig.applicant(registered(guest()))
    for owner in (rig.owner, organiser, member, as_guest):
        assert access.member(owner.user, rig.club.pk).is_owner
        privacy.delete(user=owner.user)
    assert Club.objects.get().closed_at


def test_a_refused_deletion_leaves_the_club_as_it_was(rig):
    rig.seat(rig.preset(), rig.owner, rig.add()).deal()
    with pytest.raises(Refusal, match="Finish the hand"):
        privacy.delete(user=rig.owner.user)
    assert Membership.objects.get(role="owner") == rig.owner


def test_a_guest_who_registers_is_the_same_member(rig):
    member = rig.add(note="王建国")
    accounts.register(user=member.user, username="wang", password="plum blossom 9")
    assert access.member(member.user, rig.club.pk).note == "王建国"
