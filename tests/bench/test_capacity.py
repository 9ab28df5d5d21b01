"""The search and the statistics of bench/capacity."""

import math

from bench.suites.capacity.__main__ import summary
from bench.suites.capacity.crowd import lateness
from bench.suites.capacity.search import Window, highest_load, percentile


async def search(*, holds, stalls=(), has_time=lambda: True):
    """In a hall that is late above `holds` people, and in the windows that `stalls` numbers."""
    loads = []

    async def measure(people):
        loads.append(people)
        is_late = people > holds or len(loads) in stalls
        return Window(people, people / 2, 250 if is_late else 249, people / holds, 0.1)

    return await highest_load(measure, first=100, step=1.1, has_time=has_time), loads


async def test_the_search_ends_within_a_step_of_the_limit_in_few_windows():
    found, loads = await search(holds=2000)
    assert 2000 / 1.1 <= found.best.people <= 2000 < found.late.people
    assert len(loads) <= 12


async def test_one_stall_is_forgiven_and_two_are_not():
    assert (await search(holds=2000, stalls=[2]))[0].best.people > 1800
    assert (await search(holds=2000, stalls=[2, 3]))[0].best.people == 100


async def test_a_search_says_when_it_found_no_load_or_no_limit():
    assert (await search(holds=99))[0].best is None
    assert (await search(holds=2000, has_time=lambda: False))[0].late is None


def test_a_percentile_is_one_of_the_values_and_no_moves_are_not_on_time():
    assert percentile(range(200, 0, -1), 99) == 198
    assert percentile([7], 99) == 7
    assert percentile([], 99) == math.inf


def test_a_move_that_never_came_or_was_left_over_from_before_is_late():
    before, left_over, in_time, never, after = (10, 20), (50, 150), (120, 125), (190, None), (210, 215)
    assert lateness([before, left_over, in_time, never, after], began=100, ended=200, now=500) == [
        100,
        5,
        310,
    ]


def test_ratios_are_taken_within_a_run_and_higher_is_better():
    moves = [[{"moves_a_second": each} for each in pair] for pair in [(600, 200), (400, 100), (100, 50)]]
    figures = summary({"bot_moves": moves, "bytes": [[{"kb_a_hand": 20}, {"kb_a_hand": 300}]]})
    assert figures["ratios"]["bot_moves_ratio"] == {"median": 3, "least": 2, "most": 4}
    assert (figures["bot_moves_ratio"], figures["bytes_ratio"], figures["cautions"]) == (3, 15, [])


def test_a_figure_that_may_not_be_the_halls_limit_has_a_caution():
    pair = [{"moves_a_second": 9, "out_of_time": True}, {"moves_a_second": 3, "driver_cores": 0.9}]
    ours, theirs = summary({"bot_moves": [pair]})["cautions"]
    assert "lower bound" in ours
    assert "the clients" in theirs


def test_a_window_in_which_no_move_counts_is_not_on_time():
    assert not Window(80, 0, 100, 0.5, 0.1).is_on_time
