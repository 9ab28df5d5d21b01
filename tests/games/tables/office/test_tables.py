import pytest
from django.test import Client

from bowang.core.models import JournalEntry
from games.tables.models import HandRecord
from games.tables.storage import store
from lobby.moderation import reports
from tests.support.callers import browser_of
from tests.support.hall_rules import at
from wallet import ledger

pytestmark = pytest.mark.usefixtures("sound_ledger")


def report(table, **details):
    first, second = table.users[:2]
    return reports.file(user=first, player_id=second.pk, reason="collusion", table_id=table.id, **details)


def test_a_stuck_table_is_listed_and_voiding_returns_every_stake(admin, drive, clock):
    table = drive().deal()
    stuck, void = at("tables_head_changelist") + "?stuck=1", at("tables_head_void", table.id)
    assert table.id not in admin.get(stuck).text
    clock.advance(120)
    assert table.id in admin.get(stuck).text
    hand = table.table.hand.id
    assert hand in admin.get(void).text
    assert admin.post(void, {"hand": hand}).context["form"].errors
    assert admin.post(void, {"hand": hand, "reason": "Stuck"}).status_code == 302
    assert [ledger.balance(user.pk) for user in table.users] == [(10_000, 0)] * 2
    assert JournalEntry.objects.get().details == {
        "hand": hand,
        "players": [user.pk for user in table.users],
        "reason": "Stuck",
    }
    table.deal()
    assert admin.post(void, {"hand": hand, "reason": "A second tap"}).context["form"].errors
    assert table.table.hand


@pytest.mark.parametrize("action", ["void", "close"])
def test_a_table_whose_game_raises_can_still_be_cleared(admin, drive, monkeypatch, action):
    table = drive(players=1, bots=1).deal()
    table.wait(30)
    hand, game = table.table.hand.id, type(table.table.game)
    for method in ("deal", "act", "view", "outcome", "turn"):
        monkeypatch.setattr(game, method, lambda *_: 1 / 0)
    store._cache.clear()
    with pytest.raises(ZeroDivisionError):
        store.load(table.id)
    assert admin.get(at("tables_head_change", table.id)).status_code == 200
    assert (
        admin.post(at(f"tables_head_{action}", table.id), {"hand": hand, "reason": "Bug"}).status_code == 302
    )
    store._cache.clear()
    assert (table.table.hand, table.table.closed) == (None, action == "close")
    assert ledger.balance(table.users[0].pk) == (10_000, 0)


def test_an_unsettled_hand_is_listed_and_settled_once(admin, drive):
    table = drive().deal()
    table.play_out()
    hand = table.table.last.id
    unsettled, settle = (
        at("tables_handrecord_changelist") + "?status__exact=unsettled",
        at("tables_handrecord_settle", hand),
    )
    assert settle in admin.get(unsettled).text
    admin.get(settle)
    assert HandRecord.objects.get().status == "unsettled"
    assert admin.post(settle).status_code == 302
    assert admin.post(settle).context["form"].errors
    assert hand not in admin.get(unsettled).text
    assert JournalEntry.objects.get().action == "hand.settle"


@pytest.mark.parametrize("game", ["mahjong2", "holdem"])
def test_no_page_shows_a_live_hand_or_a_seed(admin, drive, game):
    table = drive(game=game).deal()
    table.play_out()
    done = table.table.last.id
    live = table.deal().table
    filed = report(table)
    pages = [
        *(at(f"{model}_changelist") for model in ("tables_head", "tables_handrecord", "lobby_report")),
        *(at(f"tables_head_{page}", table.id) for page in ("change", "void", "close")),
        *(at(f"tables_handrecord_{page}", done) for page in ("change", "replay", "settle")),
        *(at(f"lobby_report_{page}", filed.pk) for page in ("change", "close")),
        at("lobby_report_between", *(user.pk for user in table.users)),
        at("lobby_report_one_way_flows"),
    ]
    for url in pages:
        page = admin.get(url)
        assert page.status_code == 200, url
        assert live.seed not in page.text
        assert live.hand.seed not in page.text
        # Cards reach a page only as a game's view, in its script's configuration.
        assert "config" not in page.context or url == at("tables_handrecord_replay", done)
    assert admin.get(at("tables_handrecord_replay", live.hand.id)).status_code == 404
    assert admin.get(at("tables_head_changelist") + "?snapshot__seed__startswith=a").status_code == 400
    assert admin.get(at("lobby_report_changelist") + "?table__snapshot__seed__gt=a").status_code == 400


def test_support_reads_and_only_an_admin_intervenes_where_nothing_is_stuck(staff, drive):
    table = drive().deal()
    table.play_out()
    hand, filed = table.table.last.id, report(table)
    support, finance, player = map(browser_of, (staff("support"), staff("finance"), table.users[0]))
    for url in [
        *(at(f"{model}_changelist") for model in ("tables_head", "tables_handrecord", "lobby_report")),
        at("tables_head_change", table.id),
        at("tables_handrecord_replay", hand),
        at("lobby_report_close", filed.pk),
        at("lobby_report_one_way_flows"),
        at("lobby_report_between", *(user.pk for user in table.users)),
    ]:
        statuses = [each.get(url).status_code for each in (support, finance, player, Client())]
        assert statuses == [200, 403, 403, 302]
    void, close = (at(f"tables_head_{action}", table.id) for action in ("void", "close"))
    settle = at("tables_handrecord_settle", hand)
    assert [finance.post(url, {"reason": "x"}).status_code for url in (void, close, settle)] == [403] * 3
    assert support.post(settle).status_code == 403
    assert "Only an admin" in support.post(close, {"reason": "x"}).text
    assert not JournalEntry.objects.exists()


def test_nonsense_in_an_address_is_no_server_error(admin):
    for url in (
        at("tables_head_void", "x"),
        at("tables_handrecord_replay", "x"),
        at("lobby_report_close", "9" * 30),
        at("lobby_report_between", 1, 10**30),
        at("tables_gamesetting_change", "chess"),
    ):
        assert admin.get(url).status_code == 404
    assert admin.get(at("tables_head_changelist") + "?game=chess&stuck=x").status_code == 200
    assert admin.get(at("tables_head_changelist") + "?game=%00").status_code == 400
