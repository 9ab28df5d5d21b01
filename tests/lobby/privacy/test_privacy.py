import json

import pytest
from asgiref.sync import async_to_sync
from django.test import Client

from accounts import services
from accounts.models import User
from bowang.core.errors import Refusal
from bowang.core.http import downloads
from bowang.core.realtime import push
from games.tables.models import SeatClaim
from lobby.matchmaking.models import Ticket
from lobby.privacy import services as privacy
from lobby.ratings import tasks
from lobby.ratings.models import Standing
from tests.support.callers import Caller
from tests.support.races import at_once
from wallet import grants, ledger
from wallet.models import Cause, Entry, Grant

PASSWORD = "plum blossom 9"

pytestmark = pytest.mark.usefixtures("clock", "broker", "with_auction", "sound_ledger")


@async_to_sync
async def downloaded(response):
    body = b"".join([chunk async for chunk in response.streaming_content])
    assert len(body) == int(response["Content-Length"])
    return json.loads(body)


def test_an_export_holds_ones_own_data_and_no_secret(drive, client):
    table = drive(game="auction").deal()
    result = table.play_out()
    table.broker.run()
    tasks.count_hands.run()
    user, other = table.users
    services.register(user=user, username="lin", password=PASSWORD)
    services.register(user=other, username="other-name", password=PASSWORD)
    services.new_recovery_code(user=user)
    client.force_login(user)
    response = client.post("/account/export/", headers={"Accept-Encoding": "gzip"})
    assert response["Content-Disposition"].startswith("attachment")
    data = downloaded(response)

    assert data["account"]["username"] == "lin"
    assert [line["amount"] for line in data["wallet"]["statement"]] == [10_000, result["beans"][0]]
    assert [hand["result"]["points"] for hand in data["hands"]] == [result["points"]]
    assert [(each["game"], each["hands"]) for each in data["statistics"]] == [("auction", 1)]
    assert not any(secret in str(data) for secret in (user.password, user.recovery_digest, "other-name"))
    assert downloaded(Caller(user).client.get("/api/v1/me/export/")) == data


def test_exports_are_limited(guest):
    caller = Caller(guest())
    for _export in range(5):
        assert downloaded(caller.client.get("/api/v1/me/export/"))["hands"] == []
    assert caller.refused("get", "me/export/") == (429, "rate_limited")


def test_a_download_longer_than_a_chunk_is_whole_whatever_its_text():
    rows = [{"text": f'"林\ud800{number}'} for number in range(20_000)]
    response = downloads.json_file({"a": {"rows": iter(rows), "none": iter(())}, "b": {}}, name="a.json")
    assert downloaded(response) == {"a": {"rows": rows, "none": []}, "b": {}}


def test_deleting_pays_the_last_hand_and_leaves_only_a_number(drive, client, monkeypatch):
    table = drive(game="auction").deal()
    table.play_out()
    tasks.count_hands.run()
    user, other = table.users
    services.register(user=user, username="lin", password=PASSWORD)
    caller, elsewhere = Caller(user), Client()
    for browser in (client, elsewhere):
        browser.force_login(user)
    told = []
    monkeypatch.setattr(push, "publish", lambda *message: told.append(message))

    assert "not your password" in client.post("/account/delete/", {"current": "wrong"}).text
    assert caller.refused("post", "me/deletion/", confirm=True) == (400, "invalid")
    assert ledger.balance(user.pk).held
    assert "has been deleted" in client.post("/account/delete/", {"current": PASSWORD}, follow=True).text

    user.refresh_from_db()
    assert (user.username, user.nickname, user.avatar, user.is_active) == (None, "", "", False)
    assert user.deleted_at
    assert (push.user_topic(user.pk), {"kind": "recheck"}) in told
    assert caller.refused("get", "me/")[0] == elsewhere.get("/api/v1/me/").status_code == 401
    assert table.table.users == {other.pk}
    assert not Standing.objects.filter(user=user).exists()
    assert ledger.balance(user.pk) == (0, 0)
    causes = Entry.objects.filter(account__user=user).order_by("pk").values_list("transfer__cause", flat=True)
    assert list(causes) == [Cause.WELCOME, Cause.STAKE, Cause.HAND, Cause.CLOSED]
    assert Caller(other).refused("get", f"players/{user.pk}/")[0] == 404
    services.register(user=other, username="lin", password=PASSWORD)


def test_a_waiting_guest_must_confirm_and_leaves_the_queue(guest):
    caller = Caller(guest())
    caller("post", "match/", game="mahjong2", tier="novice")
    for body in ({}, {"confirm": False}, {"confirm": "perhaps"}):
        assert caller.refused("post", "me/deletion/", **body) == (400, "invalid")
    assert Ticket.objects.exists()
    assert caller("post", "me/deletion/", confirm=True) is None
    assert not Ticket.objects.exists()


@pytest.mark.parametrize("kind", ["match", "room"])
def test_nobody_is_deleted_in_mid_hand_even_after_fleeing(drive, kind):
    table = drive(game="auction", kind=kind).deal()
    caller = Caller(table.users[0])
    assert caller.refused("post", "me/deletion/", confirm=True) == (409, "already_seated")
    assert SeatClaim.objects.count() == 2
    table.send(0, type="leave")
    assert caller.refused("post", "me/deletion/", confirm=True) == (409, "hand_in_progress")
    table.play_out()
    assert caller("post", "me/deletion/", confirm=True) is None


def test_addresses_are_forgotten_but_todays_cap_stays_shut(guest, clock, settings):
    settings.BOWANG_SIGNUPS_PER_HOUR = 1
    users = [guest(f"192.0.2.{number}") for number in range(3)]
    clock.advance(24 * 3600)

    def check_in(user):
        return grants.claim(user_id=user.pk, cause=Cause.CHECK_IN, address="192.0.2.9")

    for user in users[:2]:
        check_in(user)
        privacy.delete(user=user)
    assert not Grant.objects.filter(user__in=users[:2], address__contains="192.").exists()
    grants.forget_old_addresses()
    with pytest.raises(Refusal, match="Your network"):
        check_in(users[2])
    clock.advance(24 * 3600)
    grants.forget_old_addresses()
    assert set(Grant.objects.values_list("address", flat=True)) == {""}
    assert check_in(users[2])


def test_requests_that_cross_with_a_deletion_bring_nothing_back(guest):
    user = guest()
    assert at_once(*[lambda: privacy.delete(user=user)] * 2) == [None, None]
    services.update_profile(user=user, nickname="back", avatar="ox")
    with pytest.raises(Refusal):
        services.register(user=user, username="back", password=PASSWORD)
    with pytest.raises(Refusal):
        grants.claim(user_id=user.pk, cause=Cause.CHECK_IN, address="192.0.2.9")
    assert User.objects.values_list("username", "nickname").get() == (None, "")
    assert ledger.balance(user.pk).total == 0


def test_of_two_admins_who_leave_together_one_must_stay():
    first, second = (User.objects.create_superuser(name, PASSWORD) for name in ("first", "second"))
    outcomes = at_once(lambda: privacy.delete(user=first), lambda: privacy.delete(user=second))
    assert [each.code for each in outcomes if each] == ["last_admin"]
    assert User.objects.filter(is_superuser=True, is_active=True).count() == 1


def test_a_score_card_names_a_deleted_player_as_their_hands_do(drive, client):
    table = drive(game="auction", kind="room").deal()
    table.play_out()
    (stays, goes), card = table.users, table.frame(0)["room"]["card"]
    privacy.delete(user=goes)
    client.force_login(stays)
    # In the standings, the picture, the heading of their column and the one hand.
    assert client.get(f"/score-cards/{card}/").text.count("Deleted player") == 4
    players = [row["player"] for row in client.get(f"/api/v1/score-cards/{card}/").json()["rows"]]
    assert {"id": goes.pk, "nickname": "Deleted player", "avatar": "dragon"} in players
