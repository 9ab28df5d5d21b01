from dataclasses import replace

from games.tables.engine.deadlines import next_due
from games.tables.engine.due import Work


def test_bots_and_pauses_take_twice_as_long_at_a_slow_table(drive, settings):
    driver, seen = drive(1, game="niuniu", kind="practice", seats=2, bots=1).deal(), set()
    while (table := driver.table).hand:
        settings.BOWANG_PACE = 1
        slow = next_due(replace(table, terms=replace(table.terms, slow=True)))
        usual = next_due(table)
        settings.BOWANG_PACE = 2
        assert slow == next_due(table)
        if slow.at > usual.at:
            seen.add(slow.work)
        driver.wait(1)
    assert seen == {Work.BOT, Work.RESUME}
