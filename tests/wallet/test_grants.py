import pytest

from bowang.core.errors import Refusal
from tests.support.beans import set_beans
from tests.support.races import at_once
from wallet import grants, ledger
from wallet.models import Cause

pytestmark = pytest.mark.usefixtures("clock", "sound_ledger")


def claim(user, cause):
    try:
        return grants.claim(user_id=user.pk, cause=cause, address="127.0.0.1")
    except Refusal as refusal:
        return refusal.code


def test_a_newcomer_is_welcomed_once(guest):
    user = guest()
    assert (ledger.balance(user.pk).free, claim(user, Cause.WELCOME)) == (10_000, "not_due")


def test_one_check_in_a_day_in_the_halls_time_zone(guest, clock):
    user = guest()
    assert sorted(at_once(*[lambda: claim(user, Cause.CHECK_IN)] * 3), key=str) == [
        1000,
        "not_due",
        "not_due",
    ]
    clock.advance(8 * 3600 - 1)
    assert claim(user, Cause.CHECK_IN) == "not_due"
    clock.advance(1)
    assert claim(user, Cause.CHECK_IN) == 1000


def test_relief_is_for_the_broke_twice_a_day(guest):
    user = guest()
    assert claim(set_beans(user, 500), Cause.RELIEF) == "not_due"
    assert [claim(set_beans(user, 499), Cause.RELIEF) for _ in range(3)] == [2000, 2000, "not_due"]


def test_relief_counts_held_beans(drive, guest):
    user = set_beans(guest(), 2000)
    drive(users=[user, guest()]).deal()
    assert (ledger.balance(user.pk).free, claim(user, Cause.RELIEF)) == (0, "not_due")


def test_relief_waits_for_a_pending_settlement(drive, guest, with_auction):
    users = [set_beans(guest(), 500) for _ in range(2)]
    table = drive(users=users, game="auction").deal()
    for seat in (0, 1):
        table.answer(seat)
    assert {claim(user, Cause.RELIEF) for user in users} == {2000, "not_due"}


def test_one_address_cannot_farm_welcomes(guest, clock, settings):
    settings.BOWANG_SIGNUPS_PER_HOUR = 1
    users = []
    for _ in range(3):
        users.append(guest())
        clock.advance(3600)
    assert [ledger.balance(user.pk).free for user in users] == [10_000, 10_000, 0]
    assert ledger.balance(guest("127.0.0.2").pk).free == 10_000
    clock.advance(24 * 3600)
    assert claim(users[2], Cause.WELCOME) == 10_000


def test_the_statement_links_each_hand_for_its_players_only(drive, broker, client, guest):
    table = drive().deal()
    link = f"/hands/{table.table.hand.id}/"
    client.force_login(table.users[0])
    assert client.get(link).status_code == 404
    assert "3,000</span> are held" in client.get("/wallet/").text

    beans = table.play_out()["beans"][0]
    broker.run()
    page = client.get("/wallet/")
    assert [(entry.amount, entry.total_after, url) for entry, url in page.context["lines"]] == [
        (beans, 10_000 + beans, link),
        (10_000, 10_000, None),
    ]
    assert client.get(link).status_code == 200
    client.force_login(guest())
    assert client.get(link).status_code == 404


def test_the_lobby_offers_the_check_in_until_it_is_taken(guest, client):
    client.force_login(guest())
    assert "Daily check-in" in client.get("/").text
    page = client.post("/wallet/claim/check_in/", follow=True).text
    assert "11,000" in page
    assert "Daily check-in" not in page
    assert client.post("/wallet/claim/hand/").status_code == 404
