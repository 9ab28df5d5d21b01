from playwright.sync_api import expect

from games.rules.contract import Move
from tests.support.auction import Auction, Round
from tests.support.manual import code_blocks
from tests.support.staged import StagedTable, frame_for


def test_the_walk_throughs_table_script_plays_a_hand(phone, with_auction):
    [script] = code_blocks("developing/adding-a-game.md", "js")
    page = phone(reduced_motion="reduce")
    # The running hall has no Auction, so its script and its frames are shown on another game's page.
    page.route(
        "**/games/mahjong/mahjong2/table.js",
        lambda route: route.fulfill(body=script, content_type="text/javascript"),
    )
    state = Round(seats=2, number=1, cards={0: 7, 1: 4}, bids={1: 3})
    table = StagedTable(page, frame_for("auction", state, 2))
    expect(page.locator("#board h2")).to_have_text("7")

    page.get_by_role("button", name="Bid 2").tap()
    state = Auction().act(state, Move(0, table.last_action())).state
    table.show(frame_for("auction", state, 2, seq=2))
    expect(page.locator("#sheet h2")).to_have_text("Round 1")
    expect(page.locator("#sheet .items")).to_have_text("Your bid2")
    expect(page.locator("#sheet .party.own .change")).to_have_text("+3 pts")
