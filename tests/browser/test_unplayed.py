"""A board game that is given up before both players have moved."""

from playwright.sync_api import expect

from tests.support.browsing import Person, assert_sheet_fits

SKIPS_LOBBY = True
WHY = "The game ended before both players had moved."


def test_the_sheet_the_hand_and_its_replay_say_why_it_is_void(phone):
    page = phone(reduced_motion="reduce")
    person = Person(page, "xiangqi", None).practise()
    page.tap("[data-action=resign]")
    expect(page.locator(".actions p")).to_contain_text("void")
    page.tap("[data-action=confirm]")
    expect(page.locator("#sheet")).to_contain_text(WHY)
    expect(page.locator("#sheet")).not_to_contain_text("drawn")
    expect(page.locator(".actions p")).to_have_text("Hand voided")
    expect(page.locator(".to-review:visible")).to_have_count(0)
    assert_sheet_fits(page)

    hand = person.state["hand"]
    page.goto(f"/hands/{hand}/")
    expect(page.get_by_text(WHY)).to_be_visible()
    expect(page.get_by_role("link", name="Review")).to_have_count(0)
    page.goto(f"/hands/{hand}/replay/")
    expect(page.locator(".grid")).to_be_visible()
    page.keyboard.press("End")
    expect(page.get_by_text(WHY)).to_be_visible()
