from itertools import count

import pytest

from bowang.core.jobs import low_priority


@pytest.mark.parametrize(("others_use", "done"), [(0.5, 10), (0.9, 1)])
def test_a_chore_stops_only_when_other_threads_fill_its_rest(monkeypatch, others_use, done):
    used = [0.0]
    monkeypatch.setattr(low_priority.time, "monotonic", count(step=0.015).__next__)
    monkeypatch.setattr(low_priority.time, "perf_counter", count(step=0.01).__next__)
    monkeypatch.setattr(low_priority.time, "process_time", lambda: used[-1])
    monkeypatch.setattr(
        low_priority.time, "sleep", lambda seconds: used.append(used[-1] + others_use * seconds)
    )
    assert len(list(low_priority.giving_way(range(10)))) == done
