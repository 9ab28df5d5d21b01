"""The Back button, turning the phone, and the offer to install."""

import pytest
from playwright.sync_api import expect

from games.registry import GAMES
from tests.support.browsing import each_screen, tap_practice
from tests.support.played_hand import PlayedHand, full_table
from tests.support.staged import StagedTable

OFFER = """() => {
    const event = new Event("beforeinstallprompt", {cancelable: true});
    event.prompt = async () => (window.prompted = true);
    return !dispatchEvent(event);
}"""


def back(page):
    page.evaluate("history.back()")


def test_back_closes_then_asks_and_never_returns_to_a_table_that_was_left(phone):
    page = phone(reduced_motion="reduce")
    page.tap("#show-butler")
    expect(page.locator("#butler")).to_be_visible()
    back(page)
    expect(page.locator("#butler")).to_be_hidden()

    tap_practice(page, "doudizhu")
    page.locator(".piece").first.wait_for()
    table = page.url
    page.tap("#show-rules")
    back(page)
    expect(page.locator("dialog[open]")).to_have_count(0)
    for is_asking in (True, False):
        back(page)
        expect(page.locator("#leaving")).to_be_visible(visible=is_asking)
    page.reload()
    page.locator(".piece").first.wait_for()
    back(page)
    expect(page.locator("#leaving")).to_be_visible()
    assert page.url == table

    page.tap("#flee")
    page.wait_for_selector(".front")
    history = page.context.new_cdp_session(page).send("Page.getNavigationHistory")
    assert table not in [entry["url"] for entry in history["entries"][: history["currentIndex"]]]

    # A dialog that was closed by hand costs no extra press.
    page.goto("/wallet/")
    page.tap("#show-butler")
    expect(page.locator("#butler")).to_be_visible()
    page.keyboard.press("Escape")
    back(page)
    page.wait_for_selector(".front")


@pytest.mark.parametrize("game", ["doudizhu", "mahjong-mcr", "gomoku"])
def test_turning_the_phone_keeps_what_is_chosen(phone, game):
    page = phone(reduced_motion="reduce")
    hand = PlayedHand(full_table(game, ["Lin"] * GAMES[game].listing.seats))
    table = StagedTable(page, hand.middle(), game)
    chosen = "#board :is(.piece, .point)[aria-pressed=true]"
    for piece in reversed(page.locator("#board :is(.piece[role=button], .point)").all()):
        piece.tap(force=True)
        if page.locator(chosen).count():
            break
    names = "all => all.map(each => each.ariaLabel)"
    assert (before := page.locator(chosen).evaluate_all(names))
    for _screen in each_screen(page):
        assert page.locator(chosen).evaluate_all(names) == before
        expect(page.locator(chosen).first).to_be_in_viewport()
    assert (table.connections, table.frames()) == (1, [])


def test_the_offer_to_install_waits_for_the_browser_and_takes_no_for_an_answer(phone):
    page = phone()
    offer = page.locator("#install-offer")
    expect(offer).to_be_hidden()
    assert page.evaluate(OFFER)
    page.tap("#install")
    assert page.evaluate("prompted")
    expect(offer).to_be_hidden()
    page.evaluate(OFFER)
    page.tap("#decline-install")
    page.reload()
    assert page.evaluate(OFFER)
    expect(offer).to_be_hidden()
