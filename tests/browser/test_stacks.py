"""Buying in, topping up and sitting out, against the real hall."""

from playwright.sync_api import expect

from tests.support.browsing import Person, finish_hand


def fold(page, _action, _state):
    page.tap("[data-action=fold]")


def test_two_players_buy_in_top_up_and_sit_out(phone):
    first, second = people = [Person(phone(), "holdem", fold) for _ in range(2)]
    for person in people:
        person.page.tap("#holdem > summary")
        # A tier that no other test plays, since quick match would seat them at this table.
        person.page.locator("#holdem .tier").nth(1).tap()

    first.page.fill("#buy-in-amount", "50")
    first.page.tap("#ready")
    expect(first.page.locator("#toast")).to_contain_text("2000 to 10000")
    first.page.fill("#buy-in-amount", "３０００")
    for person in people:
        person.page.tap("#ready")
    finish_hand(*people)
    seat, result = first.state["seat"], first.state["result"]
    assert result["stacks"][seat] - result["points"][seat] == 3000

    second.page.tap("#sit-out")
    first.page.tap("#top-up")
    first.page.fill("#buy-in-amount", "8,000")
    first.page.tap("#ready")
    expect(first.page.locator("#waiting-for")).to_contain_text("Waiting for a player")
    expect(second.page.get_by_text("Wait for the big blind")).to_be_visible()
    second.page.tap("#sit-out")
    while first.state["result"]:
        first.page.wait_for_timeout(20)
    assert first.state["seats"][seat]["stack"] == 8000
