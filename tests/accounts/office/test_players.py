import json
import uuid
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts import records, services, staffing
from accounts.models import SignIn, StaffNote, User
from accounts.office.player_page import ACTIONS
from bowang.core import clock as hall_clock
from bowang.core.errors import Refusal
from bowang.core.models import JournalEntry
from bowang.core.realtime import push
from games.tables.models import SeatClaim
from lobby.matchmaking.models import Ticket
from lobby.moderation import sanctions
from lobby.privacy import services as privacy
from tests.support.beans import set_beans
from tests.support.office import PASSWORD
from tests.support.races import at_once

pytestmark = pytest.mark.usefixtures("sound_ledger")

NAMES = {each.name for each in ACTIONS}
LIST = "/admin/accounts/user/"
FINANCE = {"note", "adjust", "collect", "write-off"}
SUPPORT = {
    "note",
    "mute",
    "unmute",
    "rename",
    "recovery-code",
    "ban",
    "unban",
    "mark-as-bot",
    "unmark-as-bot",
}


@pytest.fixture
def lin(guest):
    user = guest()
    services.register(user=user, username="lin", password=PASSWORD)
    services.update_profile(user=user, nickname="<b>小林</b>", avatar="ox")
    return user


def act(client, player, name, **fields):
    """The form's errors, which are none if it was done."""
    reply = client.post(f"{LIST}{player.pk}/do/{name}/", {"reason": "why", **fields})
    player.refresh_from_db()
    return [] if reply.status_code == 302 else list(reply.context["form"].errors.values())


def page(client, player, **query):
    return client.get(f"{LIST}{player.pk}/change/", query)


@pytest.mark.parametrize(("role", "allowed"), [("support", SUPPORT), ("finance", FINANCE), ("admin", NAMES)])
def test_each_role_has_its_own_actions_and_a_get_changes_nothing(office, lin, role, allowed):
    client = office(role)
    for name in NAMES:
        url = f"{LIST}{lin.pk}/do/{name}/"
        assert client.get(url).status_code == (200 if name in allowed else 403)
        if name not in allowed:
            assert client.post(url, {"reason": "why", "role": "admin"}).status_code == 403
    assert set(page(client, lin).context["buttons"]) <= allowed
    assert not JournalEntry.objects.exists()


def test_search_takes_what_people_type(office, lin):
    client = office("support")
    wide = "".join(chr(ord(each) + 0xFEE0) for each in f"#{lin.pk}")
    for typed in (f"#{lin.pk}", wide, f" # {lin.pk} ", "小林", "ＬＩＮ"):
        assert list(client.get(LIST, {"q": typed}).context["cl"].result_list) == [lin]
    assert client.get(LIST, {"q": str(lin.pk)}).context["cl"].result_list[0] == lin
    assert not client.get(LIST, {"q": "9" * 40}).context["cl"].result_list
    assert client.get(LIST, {"q": "a\0"}).status_code == 400
    assert client.get(LIST, {"password__startswith": "md5"}).status_code == 400
    assert [client.get(f"{LIST}{key}/change/").status_code for key in ("x", "9" * 30)] == [404, 404]


def test_the_timeline_pages_through_everything_once_in_order(office, lin, drive, guest, clock):
    client = office("support")
    table = drive(users=[lin, guest()]).deal()
    table.play_out()
    table.broker.run()
    for number in range(25):
        clock.advance(number % 2)
        records.add_note(staff=client.user, player=lin, text=f"note {number}")
        SignIn.objects.create(user=lin, at=hall_clock.now(), way="api", address=f"192.0.2.{number}")
    sanctions.mute(staff=client.user, player=lin, hours=1, reason="spam")

    first = page(client, lin)
    last = page(client, lin, **{"from": first.context["timeline"].older}).context["timeline"]
    events = [event for _kind, event in first.context["timeline"].events + last.events]
    assert not last.older
    assert len(set(events)) == len(events) == 54
    assert [event.at for event in events] == sorted((event.at for event in events), reverse=True)
    assert events[0].title == "Muted a player"
    assert "<b>小林" not in first.text
    assert len(page(client, lin, only="notes", **{"from": "junk"}).context["timeline"].events) == 25


def test_queries_do_not_grow_with_rows(office, lin, guest):
    client = office()

    def cost():
        for _ in range(3):
            records.add_note(staff=client.user, player=lin, text="seen")
            act(client, lin, "adjust", key=uuid.uuid4(), beans=1)
            set_beans(guest(), 5)
        with CaptureQueriesContext(connection) as queries:
            for url in (
                LIST,
                f"{LIST}{lin.pk}/change/",
                "/admin/core/journalentry/",
                "/admin/wallet/adjustment/",
            ):
                assert client.get(url).status_code == 200
        return len(queries)

    assert cost() == cost()


def test_sign_ins_and_notes_are_exported_pruned_and_erased(office, lin, clock):
    for address in ("192.0.2.1", "192.0.2.2"):
        clock.advance(50 * 86400)
        Client().post("/account/sign-in/", {"login": "lin", "password": PASSWORD}, REMOTE_ADDR=address)
    clock.advance(41 * 86400)
    records.prune_sign_ins()
    assert act(office("finance"), lin, "note", text="Rang about an order") == []
    kept = json.loads(b"".join(privacy.export(user=lin)))["records"]
    assert [each["address"] for each in kept["sign_ins"]] == ["192.0.2.2"]
    assert [each["text"] for each in kept["staff_notes"]] == ["Rang about an order"]
    privacy.delete(user=lin)
    assert not SignIn.objects.exists()
    assert not StaffNote.objects.exists()


def test_mute_and_rename(office, lin, clock):
    client = office("support")
    act(client, lin, "mute", hours=24)
    assert lin.muted_until == hall_clock.now() + timedelta(days=1)
    act(client, lin, "unmute")
    assert not lin.is_muted
    assert act(client, lin, "rename", nickname="\u200b")
    act(client, lin, "rename", nickname=" 好  名字 ")
    assert lin.nickname == "好 名字"


def test_a_ban_frees_the_queue_and_the_seat_but_lets_a_hand_finish(office, lin, drive):
    client = office("support")
    Ticket.objects.create(user=lin, since=hall_clock.now(), until=hall_clock.now())
    waiting, playing = drive().users[0], drive().deal().users[0]
    assert act(client, lin, "ban", reason=" ")
    assert [act(client, each, "ban") for each in (lin, waiting, playing)] == [[], [], []]
    assert not any(each.is_active for each in (lin, waiting, playing))
    assert not Ticket.objects.exists()
    assert [each.user for each in SeatClaim.objects.filter(user__is_active=False)] == [playing]
    act(client, lin, "unban")
    assert lin.is_active


def test_support_never_acts_on_staff(office, staff):
    client, colleague = office("support"), staff("finance")
    for name in SUPPORT:
        errors = act(client, colleague, name, text="x", hours=1, nickname="x")
        assert errors == [["Only an admin may do that to a member of staff."]]
    assert not JournalEntry.objects.exists()
    assert act(office(), colleague, "recovery-code") == []


def test_roles_are_given_and_taken(office, lin, guest):
    admin = office()
    assert act(admin, guest(), "role", role="support")
    act(office("support"), lin, "recovery-code")
    act(admin, lin, "role", role="finance")
    assert (lin.works_in("finance"), lin.works_in("support"), lin.recovery_digest) == (True, False, "")
    act(admin, lin, "role", role="")
    assert not lin.is_staff


def test_the_last_admin_stays(office, staff):
    admin = office()
    for name in ("role", "ban"):
        assert act(admin, admin.user, name, role="support") == [
            ["The hall needs one admin. Appoint another first."]
        ]
    first, second = admin.user, staff()
    outcomes = at_once(
        lambda: staffing.appoint(staff=first, player=second, role=""),
        lambda: sanctions.ban(staff=second, player=first, reason="why"),
    )
    assert [type(each) for each in outcomes if each] == [Refusal]
    assert User.objects.filter(role="admin", is_active=True).count() == 1


def test_a_ban_does_not_wait_for_the_sockets_next_check(staff, lin, monkeypatch):
    support, published = staff("support"), []
    monkeypatch.setattr(push, "publish", lambda *message: published.append(message))
    sanctions.ban(staff=support, player=lin, reason="why")
    assert (push.user_topic(lin.pk), {"kind": "recheck"}) in published
