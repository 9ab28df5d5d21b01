import pytest

from bench.suites.frames.page import FRAME_MS, share_dropped


def drawn(*frames):
    return [frame * FRAME_MS for frame in frames]


def test_frames_that_come_a_little_early_or_late_are_not_dropped():
    assert share_dropped(drawn(0, 1.2, 1.6, 3)) == 0


def test_a_long_gap_drops_every_frame_that_was_due_in_it():
    assert share_dropped(drawn(0, 1, 2, 9, 10)) == pytest.approx(0.6)
