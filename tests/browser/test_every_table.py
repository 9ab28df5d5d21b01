"""What every game's table is held to: the download, sizes, legible text, tidiness and axe."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from games.registry import GAMES
from tests.support.accessibility import assert_accessible
from tests.support.browsing import (
    assert_sheet_fits,
    assert_tidy,
    boxes,
    each_screen,
    narrowest,
    submit,
    tap_practice,
)
from tests.support.legibility import assert_legible
from tests.support.played_hand import PlayedHand, full_table
from tests.support.staged import LONG_NAME, StagedTable

SKIPS_LOBBY = True
LOCALES = dict(zip(GAMES, cycle(["zh-CN", "en", "zh-TW"]), strict=False))
FAMILIES = ["mahjong-mcr", "guandan", "niuniu", "holdem", "xiangqi"]
OWN = ".piece:is([role=button], [data-zone=near-hand], [data-zone=hole-0], [data-zone=seat-0])"
# A board's points and moves are too many to be that large.
BUTTONS = ".table button:not(.point, .move-list *)"


def played(game):
    return PlayedHand(full_table(game, ["茶客", *[LONG_NAME] * (GAMES[game].listing.seats - 1)]))


def count_downloads(page):
    network, sizes = page.context.new_cdp_session(page), []
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    return sizes


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sampled
def test_a_table_is_a_light_download_that_fits_every_screen_and_can_be_read_aloud(phone, game):
    page, hand = phone(locale=LOCALES[game], reduced_motion="reduce"), played(game)
    pieces, sizes = GAMES[game].listing.pieces, count_downloads(page)
    page.goto("/")
    table = StagedTable(page, hand.middle(), arrive=lambda: tap_practice(page, game))
    page.wait_for_load_state("networkidle")
    assert 50_000 < sum(sizes) < 300_000

    assert_accessible(page)
    for _screen in each_screen(page):
        assert_tidy(page, fanned=pieces == "cards")
        assert_legible(page)
        assert [box["name"] for box in boxes(page, BUTTONS) if min(box["width"], box["height"]) < 44] == []
        assert pieces == "men" or narrowest(page, OWN) >= 26

    table.follow(hand.frame(-1))
    assert_sheet_fits(page)
    assert_legible(page)


@pytest.mark.parametrize("game", FAMILIES)
def test_a_rooms_waiting_card_dialogs_and_result_are_accessible(phone, game):
    page, hand = phone(locale=LOCALES[game], reduced_motion="reduce"), played(game)
    table = StagedTable(page, hand.before(), game)
    page.locator("#waiting .roster li").first.wait_for()
    assert_accessible(page)
    assert_legible(page)

    table.follow(hand.middle())
    expect(page.locator("#waiting")).to_be_hidden()
    for opener in (".rail .leave", "#show-room"):
        page.tap(opener)
        expect(page.locator("dialog[open]")).to_be_visible()
        assert_accessible(page)
        assert_legible(page)
        page.keyboard.press("Escape")

    table.follow(hand.frame(-1))
    expect(page.locator("#sheet")).to_be_visible()
    page.locator("#sheet").evaluate("sheet => sheet.classList.remove('folded')")
    assert_accessible(page)
    assert_legible(page)


@pytest.mark.parametrize("game", FAMILIES)
def test_a_spectator_has_a_tidy_and_accessible_table_until_it_closes(phone, hall, game):
    page, hand = phone(locale=LOCALES[game], reduced_motion="reduce"), played(game)
    code = hall.guest().api("POST", "rooms/", game=game, seats=len(hand.table.seats))["code"]
    table = StagedTable(page, hand.middle(None), arrive=lambda: submit(page, f"/r/{code}/", watch=""))
    assert_tidy(page, fanned=GAMES[game].listing.pieces == "cards")
    assert_accessible(page)
    assert_legible(page)

    table.follow(hand.frame(-1, None))
    expect(page.locator("#sheet")).to_be_visible()
    table.follow(table.frame | {"events": [{"type": "unseated", "reason": "closed"}]})
    expect(page.locator("#unseated a")).to_be_focused()
    expect(page.locator("#sheet")).to_be_hidden()
