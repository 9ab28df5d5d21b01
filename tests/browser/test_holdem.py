"""The Hold'em table: whole hands by tapping, and its controls and layout in chosen positions."""

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import assert_accessible
from tests.support.browsing import (
    Person,
    assert_replay_is_accessible,
    assert_sheet_fits,
    assert_tidy,
    each_screen,
    finish_hand,
    narrowest,
)
from tests.support.holdem import Play, crowded
from tests.support.staged import StagedTable, frame_for

SKIPS_LOBBY = True
LABELS = ".tag, .pot, .total, .stack, .typed, .slider"


def tap(page, action, _state):
    page.tap(f"[data-action={action['type']}]")
    if "to" in action:
        page.fill(".typed", str(action["to"]))
        page.tap("[data-action=confirm]")


def assert_always_tidy(page):
    for _screen in each_screen(page):
        assert_tidy(page, LABELS)


class Table(StagedTable):
    """The viewer is seat 0: the small blind or, heads-up, the big."""

    def __init__(self, page, play):
        self.seq = 0
        super().__init__(page, self.frame_of(play), "holdem")

    def frame_of(self, play):
        self.seq += 1
        frame = frame_for("holdem", play.state, play.state.seats, self.seq)
        for seat, stack in zip(frame["seats"], play.stacks, strict=True):
            seat["stack"] = stack
        return frame | {"prompt": frame["prompt"] and frame["prompt"] | {"id": self.seq}}

    def stage(self, play):
        self.show(self.frame_of(play))


@pytest.mark.quick
def test_a_practice_hand_is_finished_by_tapping_and_the_next_follows(phone):
    page = phone(locale="zh-CN", reduced_motion="reduce")
    person = Person(page, "holdem", tap).practise()
    finish_hand(person)
    first, stacks = person.state["hand"], person.state["result"]["stacks"]
    assert (len(stacks), sum(stacks)) == (6, 6000)
    while person.state["hand"] == first and stacks[0]:
        page.wait_for_timeout(50)
    expect(page.locator("[data-zone=hole-0]:not(.back)")).to_have_count(2)
    assert_replay_is_accessible(page, first)


@pytest.mark.parametrize("locale", ["zh-CN", "en"])
def test_nine_seats_with_side_pots_are_tidy(phone, locale):
    page, positions = phone(locale=locale, reduced_motion="reduce"), crowded()
    table = Table(page, positions["side-pots"])
    expect(page.locator(".pot")).to_have_count(7)
    for _screen in each_screen(page):
        assert_tidy(page, LABELS)
        assert narrowest(page, "[data-zone=hole-0], [data-zone=board]") >= 40

    table.stage(positions["raises"])
    expect(page.locator(".pot")).to_have_count(0)
    assert_always_tidy(page)
    page.tap("[data-action=raise]")
    assert_always_tidy(page)

    table.stage(positions["showdown"])
    expect(page.locator(".pot")).to_have_count(8)
    assert_always_tidy(page)
    page.tap("#fold")
    expect(page.locator("#account .items li")).to_have_count(8)
    for _screen in each_screen(page):
        assert_sheet_fits(page)


@pytest.mark.parametrize("seats", [2, 5, 8])
def test_other_numbers_of_seats_are_tidy(phone, seats):
    page = phone(reduced_motion="reduce")
    Table(page, Play(*[100_000] * seats).act(*range(10_000, 10_000 * seats, 10_000)))
    assert_always_tidy(page)


def test_a_bet_is_sized_by_the_pot_the_slider_or_typing_and_the_showdown_and_log_tell_the_hand(phone):
    page = phone(reduced_motion="reduce")
    table = Table(page, Play(1000, 1000).act(30))
    expect(page.locator("[data-action=call]")).to_have_text("Call 20")
    page.get_by_role("button", name="Raise", exact=True).tap()
    confirm = page.locator("[data-action=confirm]")
    expect(confirm).to_have_text("Raise to 50")
    page.get_by_role("button", name="Pot", exact=True).tap()
    expect(confirm).to_have_text("Raise to 90")
    page.get_by_role("slider", name="Bet size").press("End")
    expect(confirm).to_have_text("All in 1,000")
    page.fill(".typed", "49")
    confirm.tap()
    expect(page.locator("#toast")).to_have_text("Choose from 50 to 1,000.")
    page.fill(".typed", "１２３")
    confirm.tap()
    assert (table.last_action(), table.sent) == ({"type": "raise", "to": 123}, [])
    assert_accessible(page)

    table.stage(Play(1000, 1000).act(30, "call").check_down())
    expect(page.locator(".winner .tag")).to_have_text("Two pair+60")
    five = page.locator(".piece.winning").evaluate_all("cards => cards.map(card => card.dataset.face)")
    assert set(five) == {"As", "Ah", "2c", "2d", "9d"}
    expect(page.locator("[data-zone=hole-1].back")).to_have_count(2)
    page.get_by_role("button", name="Action log").tap()
    expect(page.get_by_role("list", name="Action log")).to_contain_text("Raise 30")


def flop_checked_to_the_button():
    return Play(*[10_000] * 3).act("call", "call", "check", "check", "check")


def test_a_bet_of_9000_that_arrives_as_the_player_taps_check_moves_no_chips(phone):
    page, play = phone(guarded=True), flop_checked_to_the_button()
    page.clock.install(time=0)
    page.clock.pause_at(60)
    table = Table(page, play)
    check = page.locator("[data-action=will-check]").bounding_box()
    table.stage(play.act(9000))
    call = page.get_by_role("button", name="Call 9,000")
    expect(call).to_be_disabled()
    page.touchscreen.tap(check["x"] + check["width"] / 2, check["y"] + check["height"] / 2)
    page.clock.run_for(1000)
    expect(call).to_be_enabled()
    page.tap("[data-action=fold]")
    assert (table.last_action(), table.sent) == ({"type": "fold"}, [])


def test_a_ticked_call_is_cleared_by_a_raise_and_otherwise_made(phone):
    page, play = phone(), Play(*[1000] * 5)
    table = Table(page, play)
    call = page.locator("[data-action=will-call]")
    call.tap()
    expect(call).to_have_attribute("aria-pressed", "true")
    table.stage(play.act(100))
    expect(call).to_have_text("Call 95")
    expect(call).to_have_attribute("aria-pressed", "false")
    call.tap()
    table.stage(play.act("call", "fold"))
    assert table.last_action() == {"type": "call"}


def test_check_or_fold_folds_to_a_bet(phone):
    page, play = phone(), flop_checked_to_the_button()
    table = Table(page, play)
    page.get_by_role("button", name="Check or fold").tap()
    table.stage(play.act(50))
    assert table.last_action() == {"type": "fold"}


def test_the_keyboard_bets_and_an_update_keeps_the_amount(phone):
    page, play = phone((1280, 800)), Play(1000, 1000).act("call")
    table = Table(page, play)
    expect(page.locator("[data-action=check]")).to_be_visible()
    page.keyboard.press("r")
    page.locator(".typed").press("Control+a")
    page.keyboard.type("75")
    update = table.frame
    update["seats"][1]["away"] = True
    table.show(update)
    expect(page.locator("#board").get_by_text("Away")).to_be_visible()
    page.keyboard.press("Enter")
    assert table.last_action() == {"type": "raise", "to": 75}


def test_the_rules_page_pictures_every_hand(phone):
    page = phone()
    page.goto("/games/holdem/rules/")
    expect(page.locator(".fan .playing-card")).to_have_count(50)
