from playwright.sync_api import expect

from tests.support.accessibility import assert_accessible
from tests.support.browsing import Person, finish_hand, open_door
from tests.support.engines import needs_engines


def resign_at_the_third_move(page, action, state):
    if len(state["view"]["moves"]) >= 4:
        page.tap("[data-action=resign]")
        page.tap("[data-action=confirm]")
    else:
        for name in (action["move"][:2], action["move"][2:]):
            page.tap(f'.point[data-point="{name}"]')


@needs_engines
def test_a_game_against_the_master_ends_in_a_graph_that_can_be_tapped(phone):
    page = phone(reduced_motion="reduce")
    person = Person(page, "xiangqi", resign_at_the_third_move)
    ways = open_door(page, "xiangqi")
    ways.get_by_label("Master").check()
    ways.locator(".practice button").tap()
    expect(page.locator(".plate", has_text="Master bot")).to_be_visible()
    finish_hand(person)
    page.tap("#sheet .to-review")

    reading = page.locator(".evaluation-reading")
    page.tap(".evaluation-graph", position={"x": 3, "y": 90})
    expect(reading).to_contain_text("Before the first move")
    page.get_by_label("Next move").tap()
    page.get_by_label("Position in the game").press("ArrowRight")
    expect(reading).to_contain_text("Move 2")
    assert page.get_attribute(".evaluation-replay", "href").endswith("/replay/#step=2")
    assert_accessible(page)
