import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

import bowang.core.clock
from bowang.core.models import JournalEntry
from games.tables.models import Remark
from games.tables.stakes import flows
from lobby.moderation import reports
from tests.support.callers import browser_of
from tests.support.hall_rules import at

pytestmark = pytest.mark.usefixtures("sound_ledger")


def report(table, **details):
    first, second = table.users[:2]
    return reports.file(user=first, player_id=second.pk, reason="collusion", table_id=table.id, **details)


def throw_hand(drive, loser, winner):
    table = drive(users=[loser, winner]).deal()
    table.until_prompt()
    table.send(0, type="leave")
    result = table.play_out()
    table.tend()
    return result["beans"][1]


def test_a_report_shows_its_evidence_and_is_closed_once(staff, drive):
    support, table = browser_of(staff("support")), drive().deal()
    won = table.play_out()["beans"]
    Remark.objects.create(
        table_id=table.id, user=table.users[1], text="<i>psst", said_at=bowang.core.clock.now()
    )
    older, newer = report(table), report(drive())
    page = support.get(at("lobby_report_change", older.pk))
    assert "&lt;i&gt;psst" in page.text
    assert at("tables_handrecord_replay", table.table.last.id) in page.text
    assert [each.passed for each, _game in page.context["shared"]] == [won[1]]
    close = at("lobby_report_close", newer.pk)
    assert support.post(close, {"resolution": "Nothing in it"}).status_code == 302
    assert support.post(close, {"resolution": "Again"}).context["form"].errors
    assert list(support.get(at("lobby_report_changelist")).context["cl"].result_list) == [older, newer]
    assert JournalEntry.objects.get().details == {"resolution": "Nothing in it"}


def test_only_repeated_and_lopsided_flows_are_reported(admin, drive, guest, clock, monkeypatch):
    monkeypatch.setattr(flows, "LEAST_NET", 100)
    giver, taker = guest(), guest()
    passed = sum(throw_hand(drive, giver, taker) for _hand in range(4))
    assert flows.one_way(7) == ([], True)
    passed += throw_hand(drive, giver, taker)
    assert flows.one_way(7) == ([flows.Flow(giver.pk, taker.pk, 5, passed)], True)
    between = at("lobby_report_between", giver.pk, taker.pk)
    assert between in admin.get(at("lobby_report_one_way_flows")).text
    assert admin.get(between).context["net"]["beans"] == passed
    with monkeypatch.context() as patch:
        patch.setattr(flows, "MOST_RESULTS", 9)
        assert flows.one_way(7) == ([], False)
    clock.advance(2 * 24 * 3600)
    assert flows.one_way(1) == ([], True)
    for _hand in range(2):
        throw_hand(drive, taker, giver)
    assert flows.one_way(7) == ([], True)


def test_lists_cost_the_same_however_long(admin, drive, guest):
    pair = guest(), guest()
    urls = [at(f"{model}_changelist") for model in ("tables_head", "tables_handrecord", "lobby_report")]

    def queries(more):
        for _each in range(more):
            throw_hand(drive, *pair)
            report(drive().deal())
        with CaptureQueriesContext(connection) as made:
            for url in [*urls, at("lobby_report_between", pair[0].pk, pair[1].pk)]:
                assert admin.get(url).status_code == 200
        return len(made)

    assert queries(1) == queries(3)
