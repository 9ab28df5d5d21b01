"""Founding, joining, roles, leaving and dissolving."""

from datetime import timedelta

import pytest

from accounts.models import User
from bowang.core import clock
from bowang.core.errors import Refusal
from bowang.core.models import JournalEntry, Policy
from bowang.core.realtime import push
from games.tables import access as table_access
from lobby.clubs import limits, members, services
from lobby.clubs.models import Club, Membership
from tests.support.callers import Caller
from tests.support.clubs import registered


def join(user, club):
    return Caller(user)("post", "clubs/join/", code=club.code)["status"]


def test_a_guest_joins_by_a_code_as_it_is_pasted_and_is_approved_under_a_real_name(guest):
    owner, newcomer = Caller(registered(guest())), Caller(user := guest())
    assert newcomer.refused("post", "clubs/", name="Mine") == (403, "registration_required")
    club = owner("post", "clubs/", name="  周三　牌友会 ")
    assert (owner.reply.status_code, club["name"], club["approval"]) == (201, "周三 牌友会", True)
    url, wide = f"clubs/{club['id']}/", "".join(chr(ord(digit) + 0xFEE0) for digit in club["code"])
    typed = f" {wide[:4]}-{wide[4:]} "

    assert newcomer("get", "clubs/join/", code=typed) == {
        "name": "周三 牌友会",
        "members": 1,
        "approval": True,
    }
    for greeting in ("我是老王", ""):
        reply = newcomer("post", "clubs/join/", code=typed, greeting=greeting)
        assert reply == {"club": club["id"], "status": "waiting"}
    assert [each["status"] for each in newcomer("get", "clubs/")["results"]] == ["waiting"]
    assert [each["greeting"] for each in owner("get", url + "applicants/")["results"]] == ["我是老王"]

    owner("post", f"{url}applicants/{user.pk}/approve/", note="王建国")
    assert owner("post", f"{url}applicants/{user.pk}/approve/")["player"]["note"] == "王建国"
    assert newcomer("post", "clubs/join/", code=typed)["status"] == "member"
    assert (newcomer("get", url)["members"], newcomer("get", url)["role"]) == (2, "member")


@pytest.mark.parametrize(("name", "code"), [("\u200b", "bad_name"), ("长" * 25, "too_long")])
def test_a_club_needs_a_name_that_shows_and_fits(guest, name, code):
    assert Caller(registered(guest())).refused("post", "clubs/", name=name) == (400, code)


def test_an_open_club_takes_back_one_who_left_but_asks_about_one_who_was_removed(rig):
    services.change(me=rig.owner, approval=False)
    left, removed = rig.add(note="李姐"), rig.add()
    members.leave(me=left)
    members.remove(me=rig.owner, player_id=removed.user_id)
    assert (join(left.user, rig.club), join(removed.user, rig.club)) == ("member", "waiting")
    assert members.one(rig.owner, left.user_id).note == "李姐"
    Caller(removed.user)("delete", rig.url + "membership/")
    assert join(removed.user, rig.club) == "waiting"


def test_a_new_code_ends_the_old_links_and_wrong_codes_are_limited(rig, guest):
    stranger, old = Caller(guest()), rig.club.code
    new = Caller(rig.owner.user)("post", rig.url + "code/")["code"]
    assert stranger("get", "clubs/join/", code=new)["name"] == rig.club.name
    for _guess in range(limits.CODES_BY_ACCOUNT.most):
        assert stranger.refused("post", "clubs/join/", code=old) == (404, "no_such_club")
    assert stranger.refused("post", "clubs/join/", code=new) == (429, "rate_limited")


def test_organisers_cannot_remove_each_other_or_the_owner_and_a_demoted_one_can_do_nothing(rig):
    first, second, member = rig.add(role="organiser"), rig.add(role="organiser"), rig.add()
    caller = Caller(first.user)
    for other in (second, rig.owner):
        assert caller.refused("delete", f"{rig.url}members/{other.user_id}/") == (403, "not_owner")
    assert caller.refused("delete", f"{rig.url}members/{first.user_id}/") == (400, "yourself")
    members.set_role(me=rig.owner, player_id=first.user_id, role="member")
    with pytest.raises(Refusal, match="organisers"):
        members.remove(me=first, player_id=member.user_id)


def test_the_owner_hands_over_to_a_registered_member_before_leaving(rig):
    owner, heir, waiting = Caller(rig.owner.user), rig.add(), rig.applicant()
    hand_over = ("put", f"{rig.url}members/{heir.user_id}/role/")
    assert owner.refused("delete", rig.url + "membership/") == (409, "is_owner")
    assert owner.refused(*hand_over, role="owner") == (409, "cannot_own")
    assert (
        owner.refused("put", f"{rig.url}members/{waiting.user_id}/role/", role="owner")[1] == "not_approved"
    )
    registered(heir.user)
    assert owner(*hand_over, role="owner")["role"] == "owner"
    assert owner("get", rig.url)["role"] == "organiser"
    assert owner("delete", rig.url + "membership/") is None
    assert owner.refused("get", rig.url) == (404, "no_such_club")


def test_a_notice_is_plain_lines_and_a_muted_organiser_can_only_take_it_down(rig):
    owner, member = Caller(rig.owner.user), Caller(rig.add().user)
    owner("patch", rig.url, notice="周三 7 点\r\n\r\n  <b>别迟到</b>")
    owner("patch", rig.url, name="Renamed")
    assert member("get", rig.url)["notice"] == "周三 7 点\n<b>别迟到</b>"
    assert owner.refused("patch", rig.url, name="Lost", notice="长" * 501) == (400, "too_long")
    User.objects.filter(pk=rig.owner.user_id).update(muted_until=clock.now() + timedelta(hours=1))
    assert owner.refused("patch", rig.url, notice="Again") == (403, "muted")
    shown = owner("patch", rig.url, notice="")
    assert (shown["name"], shown["notice"], shown["notice_at"]) == ("Renamed", "", None)


def test_organisers_hear_of_an_applicant_who_hears_of_the_answer(rig, monkeypatch):
    organiser, _member, told = rig.add(role="organiser"), rig.add(), []
    monkeypatch.setattr(push, "notify", lambda user, frame: told.append((user, frame)))
    applicant, frame = rig.applicant(), {"type": "club", "club": rig.club.pk}
    assert {user for user, _frame in told} == {rig.owner.user_id, organiser.user_id, applicant.user_id}
    told.clear()
    members.approve(me=organiser, player_id=applicant.user_id)
    assert told == [(applicant.user_id, frame)]


def test_each_limit_refuses_one_too_many(rig, guest, monkeypatch):
    first, second = rig.applicant(), rig.applicant()
    for name, most in {"MOST_OWNED": 1, "MOST_JOINED": 1, "MOST_MEMBERS": 2, "MOST_WAITING": 2}.items():
        monkeypatch.setattr(limits, name, most)
    owner, other = Caller(rig.owner.user), services.found(user=registered(guest()), name="Other").club
    assert owner.refused("post", "clubs/", name="Second") == (409, "too_many_clubs")
    assert Caller(first.user).refused("post", "clubs/join/", code=other.code) == (409, "too_many_clubs")
    assert Caller(guest()).refused("post", "clubs/join/", code=rig.club.code) == (409, "too_many_applicants")
    assert join(first.user, rig.club) == "waiting"
    for _twice in range(2):
        assert owner("post", f"{rig.url}applicants/{first.user_id}/approve/")["role"] == "member"
    assert owner.refused("post", f"{rig.url}applicants/{second.user_id}/approve/") == (409, "club_full")


def test_a_hall_without_guests_lets_none_join(rig, guest):
    user, policy = guest(), Policy.current()
    policy.guest_play = False
    policy.save()
    assert Caller(user).refused("post", "clubs/join/", code=rig.club.code) == (403, "registration_required")


@pytest.mark.parametrize("by_staff", [False, True])
def test_closing_ends_the_tables_and_erases_the_notes_but_players_keep_their_cards(rig, staff, by_staff):
    member = rig.add(note="王建国")
    table = rig.play(rig.preset(hands=4), rig.owner, member)
    card, caller = table.card, Caller(member.user)
    table.deal()
    if by_staff:
        services.rename_as_staff(staff=staff(), club=rig.club, name="Polite", reason="Rude name")
        services.close_as_staff(staff=staff(), club=rig.club, reason="Gambling")
        assert Club.objects.get().name == "Polite"
        assert JournalEntry.objects.filter(action__in=["club.rename", "club.close"]).count() == 2
    else:
        Caller(rig.owner.user)("delete", rig.url)
    assert table.table.closed
    assert table_access.table_id_of(member.user) is None
    assert set(Membership.objects.values_list("note", flat=True)) == {""}
    assert caller.refused("get", rig.url) == caller.refused("post", "clubs/join/", code=rig.club.code)
    assert caller("get", "clubs/")["results"] == []
    assert caller("get", f"score-cards/{card}/")["ending"] == "dissolved"
