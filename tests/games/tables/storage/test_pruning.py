import pytest

from bowang.core.db.database import in_thread
from games.tables.live.live_table import LiveTable
from games.tables.models import LogRow, Snapshot
from games.tables.replays import history
from games.tables.storage import pruning, store
from games.tables.storage.writer import Writer

pytestmark = pytest.mark.usefixtures("with_auction", "sound_ledger")


def prune(clock):
    clock.advance(pruning.KEPT_MS / 1000)
    pruning.prune()
    store._cache.clear()


def test_only_the_rows_of_finished_hands_go_and_only_after_a_while(drive, clock):
    table = drive(game="auction", kind="room").deal()
    table.play_out()
    finished = table.table.position
    before = table.deal().table
    pruning.prune()
    assert LogRow.objects.count() == before.position
    prune(clock)
    assert sorted(LogRow.objects.values_list("position", flat=True)) == [
        *range(finished + 1, before.position + 1)
    ]
    assert table.table == before
    history.build_all(table.users[0])
    assert [len(hand["steps"]) for hand in history.export(table.users[0])] == [3]


def test_a_closed_table_keeps_no_row_and_no_name(drive, clock):
    table = drive(game="auction").deal()
    table.play_out()
    for seat in (0, 1):
        table.send(seat, type="leave")
    prune(clock)
    assert not LogRow.objects.exists()
    assert table.table.closed
    assert table.users[0].nickname not in str(Snapshot.objects.get().rest)


@pytest.fixture
def left_behind(drive, clock):
    table = drive(game="auction").deal()
    stale = table.table
    table.play_out()
    prune(clock)
    return stale, table.table


async def test_a_node_that_missed_pruned_rows_reads_the_snapshot(left_behind):
    stale, current = left_behind
    host = LiveTable(stale, node="node", writer=Writer("node"), dealer=None)
    await host.catch_up(current.position)
    assert host.table.last == (await in_thread(store.load, stale.id)).last is not None
