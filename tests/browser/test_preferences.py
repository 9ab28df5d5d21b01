"""The settings panel: a change holds at once, reaches the account, and outlasts a lost connection."""

from playwright.sync_api import expect

from tests.support.accessibility import assert_accessible
from tests.support.browsing import tap_practice
from tests.support.legibility import assert_legible
from tests.support.played_hand import PlayedHand, full_table
from tests.support.staged import StagedTable

# Plain HTTP has no Wake Lock, so every other test of a table shows that none is needed.
WAKE_LOCK = """
    window.locks = [];
    navigator.wakeLock = {request: async () => {
        const lock = {released: false, release: async () => (lock.released = true)};
        locks.push(lock);
        return lock;
    }};
"""
HELD = "locks.filter(lock => !lock.released).length"
SAVED = "**/me/preferences/"


def test_settings_hold_at_once_and_follow_the_account(phone):
    page, hand = phone(reduced_motion="reduce", refused=503), PlayedHand(full_table("gomoku", ["Lin", "Mei"]))
    page.add_init_script(WAKE_LOCK)
    page.evaluate("localStorage.setItem('bowang.mute', 'true')")
    with page.expect_response(SAVED):
        table = StagedTable(page, hand.middle(), arrive=lambda: tap_practice(page, "gomoku"))
    page.get_by_role("button", name="Settings").tap()
    expect(page.get_by_role("switch", name="Effects")).not_to_be_checked()
    assert_accessible(page)
    assert_legible(page)

    assert page.evaluate(HELD) == 1
    page.evaluate("locks[0].released = true; document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate(HELD) == 1
    for held in (0, 1):
        with page.expect_response(SAVED):
            page.get_by_role("switch", name="Keep the screen on").tap()
        assert page.evaluate(HELD) == held

    page.route(SAVED, lambda route: route.fulfill(status=503))
    page.get_by_role("switch", name="Voice").tap()
    page.get_by_role("switch", name="Large print").tap()
    page.get_by_role("radio", name="Plum").tap()
    expect(page.locator("html")).to_have_css("font-size", "19.2px")
    expect(page.get_by_text("It will be saved")).to_be_visible()
    table.follow(hand.frame(-1))
    expect(page.locator("#sheet")).to_be_visible()
    assert page.evaluate(HELD) == 0

    tab = page.context.new_page()
    with tab.expect_response(SAVED):
        tab.goto("/account/")
    with tab.expect_response(SAVED):
        tab.get_by_role("radio", name="Amber").tap()
    expect(page.locator("html")).to_have_attribute("data-backs", "amber")

    elsewhere = phone()
    elsewhere.context.add_cookies(page.context.cookies())
    elsewhere.goto("/account/")
    checked = elsewhere.locator("#switches :checked").evaluate_all(
        "inputs => inputs.map(input => (input.type === 'radio' ? input.value : input.name))"
    )
    assert checked == ["voice", "vibration", "large_print", "keep_awake", "plum", "amber"]
