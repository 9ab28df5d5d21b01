import pytest
from django.db import transaction

from bowang.core.errors import Refusal
from bowang.core.models import Policy
from bowang.core.realtime import push
from games.registry import GAMES
from games.rules.mahjong.mahjong2.game import Mahjong2
from games.tables import tasks
from games.tables.engine.changes import Leave, Ready
from games.tables.models import HandRecord
from games.tables.replays import history
from games.tables.replays.hand_access import Viewing
from games.tables.stakes import admission
from games.tables.storage import editing, store
from lobby.matchmaking import matching
from tests.support.beans import set_beans
from tests.support.races import at_once
from wallet import ledger
from wallet.models import Cause, Transfer

pytestmark = pytest.mark.usefixtures("sound_ledger")


def balances(table):
    return [tuple(ledger.balance(user.pk)) for user in table.users]


def test_the_deal_holds_each_stake_and_settling_pays_the_result(drive, broker):
    table = drive().deal()
    assert balances(table) == [(7000, 3000)] * 2
    result = table.play_out()
    assert result["beans"] == [10 * points for points in result["points"]] != [0, 0]
    assert balances(table) == [(7000, 3000)] * 2
    broker.run()
    assert balances(table) == [(10_000 + beans, 0) for beans in result["beans"]]


def test_free_tables_move_no_beans(drive):
    table = drive(kind="room").deal()
    assert table.play_out()["beans"] is None
    assert not Transfer.objects.exclude(cause=Cause.WELCOME).exists()
    assert [seat["score"] for seat in table.frame(0)["seats"]] == table.table.last.result["points"]


def test_a_settlement_run_twice_at_once_pays_once(drive):
    table = drive().deal()
    result = table.play_out()
    assert at_once(*[lambda: tasks.settle(table.table.last.id)] * 3) == [None] * 3
    assert balances(table) == [(10_000 + beans, 0) for beans in result["beans"]]


def test_a_deal_run_twice_at_once_holds_once(drive):
    table = drive()
    for seat in (0, 1):
        table.send(seat, type="ready")
    assert at_once(*[lambda: tasks.tend(table.id, "tables")] * 3) == [None] * 3
    assert (HandRecord.objects.count(), balances(table)) == (1, [(7000, 3000)] * 2)


def test_the_sweep_finds_a_settlement_that_the_broker_lost(drive, broker, clock):
    table = drive().deal()
    table.play_out()
    broker.sent.clear()
    clock.advance(1)
    tasks.sweep_all()
    broker.run()
    assert [held for _free, held in balances(table)] == [0, 0]


def test_the_next_deal_waits_for_the_last_settlement(drive, broker):
    table = drive().deal()
    result = table.play_out()
    broker.sent.clear()
    table.deal()
    assert balances(table) == [(7000 + beans, 3000) for beans in result["beans"]]


def test_dropping_and_rejoining_three_times_gives_one_result_and_one_settlement(drive, broker):
    table = drive().deal()
    for _ in range(3):
        table.answer(table.until_prompt())
        table.connect(0, False)
        table.wait(2)
        table.connect(0)
    result = table.play_out()
    broker.run()
    assert not any(player["fled"] for player in result["players"])
    assert Transfer.objects.filter(cause=Cause.HAND).count() == 1


def test_a_rich_leaver_loses_no_more_than_the_other_could_have(drive, guest, broker):
    rich, poor = set_beans(guest(), 80_000), set_beans(guest(), 20_000)
    table = drive(users=[rich, poor], tier=2).deal()
    table.send(0, type="leave")
    assert balances(table) == [(20_000, 60_000), (0, 20_000)]
    beans = table.play_out()["beans"]
    broker.run()
    assert 13 * 200 <= beans[1] <= 20_000
    assert balances(table) == [(80_000 - beans[1], 0), (20_000 + beans[1], 0)]


def test_the_result_says_why_a_figure_was_cut(drive, guest, with_auction):
    table = drive(users=[set_beans(guest(), 15), guest()], game="auction").deal()
    for seat in (0, 1):
        table.answer(seat, {"type": "bid", "bid": 3})
    result = table.table.last.result
    assert (sorted(result["beans"]), result["cuts"]) == ([-15, 15], ["balance", "others"])


def test_a_player_who_can_no_longer_cover_the_tier_is_not_dealt_in(drive):
    table = drive()
    set_beans(table.users[0], 499)
    table.deal()
    assert (table.table.hand, table.table.occupied) == (None, (1,))


def test_an_open_hand_under_changed_rules_is_voided_and_its_stakes_returned(drive, monkeypatch):
    table = drive().deal()
    table.answer(table.until_prompt())
    monkeypatch.setattr(Mahjong2, "version", Mahjong2.version + 1)
    store._cache.clear()
    table.tend()
    assert table.frame(0)["result"]["void"]
    assert balances(table) == [(10_000, 0)] * 2
    assert table.deal().table.hand


def test_a_finished_hand_outlives_changed_rules(drive, monkeypatch):
    table = drive().deal()
    table.play_out()
    before = table.frame(0)
    monkeypatch.setattr(Mahjong2, "version", Mahjong2.version + 1)
    store._cache.clear()
    assert table.frame(0) == before
    assert history.last_view(Viewing(HandRecord.objects.get(), 0)) == before["view"]


def test_a_rolled_back_change_sends_no_task_and_no_broadcast(drive, broker, with_auction, monkeypatch):
    table = drive(game="auction").deal()
    table.answer(0)
    sent = []
    monkeypatch.setattr(push, "_send", lambda *message: sent.append(message))
    with transaction.atomic():
        table.answer(1)
        assert table.table.last
        transaction.set_rollback(True)
    assert (sent, list(broker.sent), table.table.last) == ([], [], None)


@pytest.mark.parametrize(("percent", "received"), [(100, 390), (50, 195), (0, 0)])
def test_a_forfeit_goes_to_the_player_who_stayed_in_the_operators_ratio(
    guest, clock, broker, settings, percent, received
):
    settings.BOWANG_FORFEIT_PERCENT = percent
    listed = GAMES["mahjong2-happy"].listing
    users = [set_beans(guest(), listed.tiers[0].entry) for _ in range(2)]
    for user in users:
        table = matching.enter(user=user, listed=listed, tier=listed.tiers[0], patience=matching.API_PATIENCE)
    editing.edit(table, lambda _table: [Ready(0, ""), Ready(1, "")])
    tasks.tend(table, "tables")
    editing.edit(table, lambda now: [Leave(now.seat_of(users[0].pk), "left")])
    broker.run()
    assert [ledger.balance(user.pk) for user in users] == [(500 - 13 * 30, 0), (500 + received, 0)]


class TestDailyCaps:
    def test_a_player_at_the_cap_on_results_waits_for_tomorrow(self, drive, clock):
        table = drive().deal()
        Policy.objects.create(daily_result_cap=abs(table.play_out()["beans"][0]))
        tier = GAMES["mahjong2"].listing.tiers[0]
        for user in table.users:
            with pytest.raises(Refusal, match="today's limit"):
                admission.admit(user.pk, tier.entry)
        clock.advance(24 * 3600)
        assert admission.admit(table.users[0].pk, tier.entry)

    def test_two_players_at_the_cap_between_them_are_not_dealt_again(self, drive):
        table = drive().deal()
        Policy.objects.create(daily_pair_cap=abs(table.play_out()["beans"][0]))
        assert admission.unwelcome(table.users[0].pk) == {table.users[1].pk}
        assert table.deal().table.hand is None
