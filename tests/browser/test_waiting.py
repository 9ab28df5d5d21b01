"""A room waits for a player whose phone has left the page, and pauses by consent."""

import re

from playwright.sync_api import expect

from tests.support.accessibility import assert_accessible
from tests.support.browsing import submit

SKIPS_LOBBY = True
HIDE = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
CLOCK = ".plate .seconds:visible"
FOLD = "[data-action=fold]:not([aria-pressed])"


def test_a_phone_call_and_a_pause_cost_no_turn(phone):
    host, friend = phone(), phone()
    host.goto("/games/holdem/room/")
    host.get_by_role("button", name="Create the room").tap()
    invitation = f"/r/{host.locator('.invite .code').text_content()}/"
    submit(friend, invitation)
    for page in (host, friend):
        page.tap("#ready")
    host.locator(CLOCK).wait_for()
    while not (movers := [page for page in (host, friend) if page.locator(FOLD).is_visible()]):
        host.wait_for_timeout(20)
    mover, other = movers[0], friend if movers[0] is host else host

    mover.evaluate(HIDE, True)
    expect(other.locator("#absence")).to_contain_text("to come back")
    expect(other.locator(".plate.away .wait")).to_contain_text("2:5")
    expect(other.locator(CLOCK)).to_have_count(0)
    mover.evaluate(HIDE, False)
    expect(other.locator("#absence")).to_be_hidden()

    for asker, asked, answer in ((mover, other, "#pause-no"), (other, mover, "#pause-yes")):
        asker.tap("#show-room")
        asker.tap("#ask-pause")
        asked.tap(answer)
        expect(asker.locator("#pause-request")).to_be_hidden()
    expect(mover.locator("#paused")).to_be_visible()
    stopped = mover.locator(CLOCK).text_content()
    expect(mover.locator("#paused .pause-left")).to_have_text(re.compile(r"14:(5[0-7]|[0-4]\d)"))
    mover.reload()
    expect(mover.locator(CLOCK)).to_have_text(stopped)
    assert_accessible(mover)
    other.tap("#unpause")
    mover.tap(FOLD)
    expect(other.locator("#sheet")).to_be_visible()
