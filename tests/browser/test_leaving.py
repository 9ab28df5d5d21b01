"""The Leave dialog warns only of what is true."""

from playwright.sync_api import expect

from tests.support import boards
from tests.support.browsing import submit
from tests.support.played_hand import PlayedHand, full_table
from tests.support.staged import StagedTable, frame_for

SKIPS_LOBBY = True
WARNINGS = "#leaving p:visible"


def test_somebody_whose_part_is_over_is_not_warned_of_fleeing(phone):
    page, frame = phone(reduced_motion="reduce"), PlayedHand(full_table("guandan", ["Lin"] * 4)).frame(0)
    table = StagedTable(page, frame | {"excused": [1]}, "guandan")
    page.tap(".rail .leave")
    expect(page.locator(WARNINGS)).to_contain_text(["Autoplay finishes your cards", "No beans"])

    frame["seats"][1]["left"] = True
    table.follow(frame | {"excused": [0, 1]})
    expect(page.locator(WARNINGS)).to_contain_text(["you may leave freely", "No beans"])
    expect(page.locator("#leaving")).not_to_contain_text("Autoplay", use_inner_text=True)
    expect(page.locator(".plate .badge", has_text="Has left")).to_have_count(1)
    page.tap("#flee")
    assert table.frames() == [{"type": "leave", "flee": False}]


def test_practice_and_a_game_that_has_hardly_begun_cost_nothing(phone):
    def after(moves):
        return frame_for("gomoku", boards.Play("gomoku", moves).state, 2)

    page = phone(reduced_motion="reduce")
    table = StagedTable(page, after("h8"), "gomoku")
    page.tap(".rail .leave")
    expect(page.locator(WARNINGS).first).to_contain_text("will be void")
    table.follow(after("h8 h9"))
    expect(page.locator(WARNINGS).first).to_contain_text("You lose the game")

    page = phone(reduced_motion="reduce")
    StagedTable(
        page, after("h8 h9"), arrive=lambda: submit(page, "/games/gomoku/room/", "/games/gomoku/practice/")
    )
    page.tap(".rail .leave")
    expect(page.locator(WARNINGS)).to_have_text(["This is only practice, so leaving costs you nothing."])
