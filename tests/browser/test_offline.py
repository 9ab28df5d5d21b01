"""What is tapped without a connection is shown, and is sent later only if the screen still shows it."""

import copy

import pytest
from playwright.sync_api import expect

from tests.support import boards, mahjong
from tests.support.accessibility import assert_accessible
from tests.support.played_hand import PlayedHand, full_table
from tests.support.staged import StagedTable, frame_for, frame_of, room_of

SKIPS_LOBBY = True


@pytest.fixture
def page(phone):
    return phone(reduced_motion="reduce")


def turn():
    frame = frame_of(mahjong.Play("123456789m 111z 2z 5z"))
    return frame | {"prompt": frame["prompt"] | {"id": 1}}


def tile(page, face):
    return page.locator(f'.piece[data-zone=near-hand][data-face="{face}"]')


def discard(page, face):
    for _tap in range(2):
        tile(page, face).tap()


def actions(table):
    return [frame["action"] for frame in table.frames()]


def test_the_move_that_goes_on_reconnecting_is_the_one_that_is_shown(page):
    table = StagedTable(page, turn())
    table.go_offline()
    discard(page, "1m")
    expect(page.locator("#on-its-way-what")).to_have_text("On its way: 1 of characters")
    assert_accessible(page)
    discard(page, "5z")
    expect(page.locator("[data-on-its-way]")).to_have_attribute("data-face", "5z")
    table.come_back()
    assert actions(table) == [{"type": "discard", "tile": "5z"}]

    for second_thought in (tile(page, "2m"), page.locator("#unsend")):
        table.follow(turn())
        table.go_offline()
        discard(page, "1m")
        second_thought.tap()
        expect(page.locator("#on-its-way")).to_be_hidden()
        table.come_back()
        assert actions(table) == []

    table.go_offline()
    discard(page, "3m")
    table.come_back(table.frame | {"prompt": None})
    expect(page.locator("#toast")).to_have_text("Not sent: 3 of characters")
    assert actions(table) == []


def test_a_move_that_may_have_arrived_stays_on_the_screen_and_is_repeated(page):
    table = StagedTable(page, turn())
    table.is_cut = True
    discard(page, "1m")
    discard(page, "5z")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("[data-on-its-way].lifted")).to_have_attribute("data-face", "1m")
    expect(page.locator("#unsend")).to_be_hidden()
    table.go_offline()
    table.come_back()
    assert actions(table) == [{"type": "discard", "tile": "1m"}]


def test_a_board_marks_a_waiting_move_and_a_cancelled_resignation_is_not_sent(page):
    table = StagedTable(page, frame_for("xiangqi", boards.Play("xiangqi", "h2e2 h9g7").state, 2), "xiangqi")
    table.go_offline()
    for action in ("resign", "confirm", "cancel"):
        page.tap(f"[data-action={action}]")
    for point in ("a0", "a1", "a1"):
        page.tap(f"[data-point={point}]")
    expect(page.locator(".point[data-on-its-way]")).to_have_count(2)
    table.come_back()
    assert actions(table) == [{"type": "move", "move": "a0a1"}]


@pytest.mark.parametrize("is_noticed", [True, False])
def test_stop_autoplay_is_not_lost(page, is_noticed):
    frame = turn()
    frame["seats"][0]["autoplay"] = True
    table = StagedTable(page, frame)
    table.is_cut = True
    if is_noticed:
        table.go_offline()
    page.tap("[data-action=take-back]")
    expect(page.locator("#on-its-way-what")).to_have_text("On its way: Stop autoplay")
    table.go_offline()
    table.come_back(frame | {"seq": 5, "prompt": None})
    assert table.frames() == [{"type": "autoplay", "on": False}]
    expect(page.locator("#on-its-way")).to_be_hidden()


def test_what_is_tapped_between_hands_waits_unless_the_table_has_changed(page):
    waiting = PlayedHand(full_table("holdem", ["Lin"] * 3)).before()
    vote = {"agreed": [2], "ms_left": 60_000}
    waiting["room"] = room_of(vote=vote)
    table = StagedTable(page, waiting, "holdem")
    table.go_offline()
    for control in ("#vote-no", "#waiting .add-bot", "#ready", "#sit-out", ".rail .leave"):
        page.tap(control)
    table.come_back()
    assert [frame["type"] for frame in table.frames()] == ["vote", "add_bot", "ready", "sit_out", "leave"]

    expect(page.locator("#on-its-way")).to_be_hidden()
    table.go_offline()
    for control in ("#vote-no", "#waiting .add-bot", "#ready", "#buy-in-amount"):
        page.tap(control)
    changed = copy.deepcopy(waiting)
    changed["seats"][2], changed["room"]["vote"] = waiting["seats"][1] | {"user": 3}, None
    table.come_back(changed)
    assert table.frames() == []
