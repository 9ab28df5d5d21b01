"""What the audit log finds, and what support may do to a stuck table."""

import pytest

from accounts import records, services
from bowang.core import journal
from bowang.core.models import JournalEntry
from games.tables.models import Head
from lobby.moderation import sanctions
from lobby.privacy import services as privacy
from tests.support.callers import browser_of
from tests.support.forms import OpenForm
from tests.support.hall_rules import at
from tests.support.recharge import pending_order
from wallet import ledger

pytestmark = pytest.mark.usefixtures("sound_ledger")

LOG = "/admin/core/journalentry/"


def found(admin, words):
    return [each.action for each in admin.get(LOG, {"q": words}).context["cl"].result_list]


def test_a_mismatchs_fix_is_found_by_its_order(admin, guest):
    order = pending_order(guest())
    journal.record(admin.user, "mismatch.credit", None, order=order.number, note="Seen in the bill")
    for words in (order.number, f" {order.number.lower()} ", order.number[-8:], "seen in"):
        assert found(admin, words) == ["mismatch.credit"]
    assert found(admin, "BW0") == []


@pytest.mark.parametrize("action", ["void", "close"])
def test_support_frees_a_stuck_table_and_each_of_its_players_finds_that(
    admin, office, drive, clock, guest, action
):
    table, support = drive().deal(), office("support")
    page, url = at("tables_head_change", table.id), at(f"tables_head_{action}", table.id)
    assert url not in support.get(page).text
    assert "Only an admin" in OpenForm(support, url).send(reason="Losing").text
    clock.advance(3600)
    assert url in support.get(page).text
    assert OpenForm(support, url).send(reason="Stuck").status_code == 302
    for user in table.users:
        assert ledger.balance(user.pk) == (10_000, 0)
        for words in (f"#{user.pk}", str(user.pk), user.nickname):
            assert found(admin, words) == [{"void": "hand.void", "close": "table.close"}[action]]
        assert f">#{user.pk}<" in admin.get(LOG).text
    assert found(admin, f"#{guest().pk}") == []


def test_support_does_not_void_their_own_hand(staff, guest, drive, clock):
    support = staff("support")
    table = drive(users=[support, guest()]).deal()
    clock.advance(3600)
    assert (
        "You are playing"
        in OpenForm(browser_of(support), at("tables_head_void", table.id)).send(reason="x").text
    )


def test_a_void_whose_entry_names_no_player_is_found_through_its_hand(admin, drive):
    table = drive().deal()
    journal.record(admin.user, "hand.void", Head.objects.get(), hand=table.table.hand.id, reason="Stuck")
    assert found(admin, f"#{table.users[0].pk}") == ["hand.void"]


def test_a_rename_shows_both_names_for_as_long_as_the_account_lasts(admin, guest):
    player = guest()
    services.update_profile(user=player, nickname="坏名字", avatar="ox")
    sanctions.rename(staff=admin.user, player=player, nickname="好名字", reason="Rude")
    for url in (LOG, at("accounts_user_change", player.pk)):
        assert "Nickname: 坏名字 → 好名字" in admin.get(url).text
    assert found(admin, "坏名") == found(admin, "好名字") == ["player.rename"]
    assert list(records.export(player)["renamings"]) == [{"old": "坏名字", "new": "好名字"}]
    privacy.delete(user=player)
    assert "名字" not in admin.get(LOG).text + str(list(JournalEntry.objects.values()))
