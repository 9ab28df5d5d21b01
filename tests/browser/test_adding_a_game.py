import re

from playwright.sync_api import expect

from games.rules.contract import Move
from games.rules.sample.auction.game import AuctionGame, State
from tests.support.browsing import assert_sheet_fits, assert_tidy, each_screen
from tests.support.hall import ROOT
from tests.support.staged import StagedTable, frame_for


def test_the_sample_games_table_fits_every_screen_and_plays_a_hand(phone, with_auction):
    page, sample = phone(reduced_motion="reduce"), ROOT / "static/games/sample/auction"
    # No hall offers the sample, so its files and its frames are shown on another game's page.
    page.route(
        re.compile(r"/games/betting/niuniu/table\."),
        lambda route: route.fulfill(path=sample / f"table.{route.request.url.rpartition('.')[2]}"),
    )
    state = State(seats=4, cards={0: "Qs", 1: "9s", 2: "As", 3: "5s"}, stock=(), bids={1: 3, 2: 1, 3: 2})
    table = StagedTable(page, frame_for("auction", state, 4), "niuniu")
    expect(page.locator(".piece[data-zone=seat-0]")).to_have_attribute("aria-label", "Q of spades")
    expect(page.locator(".piece.back")).to_have_count(3)
    for _screen in each_screen(page):
        assert_tidy(page)

    page.get_by_role("button", name="Bid 2").tap()
    state = AuctionGame().act(state, Move(0, table.last_action())).state
    table.show(frame_for("auction", state, 4, seq=2))
    expect(page.locator("#sheet h2")).to_have_text("Victory")
    expect(page.locator("#sheet h3")).to_have_text("The cards are turned up")
    expect(page.locator(".piece.back")).to_have_count(0)
    expect(page.locator("#sheet .party.own .change")).to_have_text("+3 pts")
    assert_sheet_fits(page)
