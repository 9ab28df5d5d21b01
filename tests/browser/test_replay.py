from playwright.sync_api import expect

from tests.support.accessibility import assert_accessible
from tests.support.browsing import Person, assert_tidy

SKIPS_LOBBY = True


def test_a_hand_is_replayed_verified_and_shared(phone):
    page = phone(reduced_motion="reduce")
    person = Person(page, "doudizhu", None).practise()
    page.tap("#autoplay")
    page.wait_for_selector("#sheet", timeout=90_000)
    page.goto("/history/")
    # On a slow phone the result comes late, and must not push a link from under a finger.
    held = []
    page.route("**/doudizhu/table*.js", lambda route: held.append(route), times=1)
    page.tap(".hand-lines a")
    while not held:
        page.wait_for_timeout(20)
    for label in ("Verify this deal", "Make a link"):
        expect(page.get_by_text(label)).to_have_css("visibility", "hidden")
    held.pop().continue_()
    page.get_by_text("Verify this deal").tap()
    expect(page.locator(".checks .passed:visible")).to_have_count(5)
    expect(page.locator(".hashes")).to_contain_text(person.state["result"]["commitment"])
    page.get_by_text("Back to the hand").tap()
    page.get_by_text("Make a link").tap()
    link = page.locator("#share .link:visible").inner_text()

    visitor = phone(reduced_motion="reduce")
    visitor.route("**/replay-page*.js", lambda route: route.fulfill(content_type="text/javascript"), times=1)
    visitor.goto(f"{link}#step=0")
    expect(visitor.get_by_text("Loading the replay…")).to_be_visible()
    expect(visitor.locator("#show-preferences svg:visible")).to_have_count(1)
    visitor.get_by_role("link", name="Try again").tap()
    expect(visitor.locator("#position")).to_contain_text("/")
    expect(visitor.locator("#loading")).to_have_attribute("hidden", "")
    visitor.locator("#scrubber").fill("0")
    own = visitor.locator(".piece[data-zone=near-hand]")

    def faces():
        return sorted(own.evaluate_all("nodes => nodes.map(node => node.dataset.face)"))

    expect(own).to_have_count(17)
    dealt = faces()
    assert_tidy(visitor, fanned=True, also="#scrubber")
    assert_accessible(visitor)
    visitor.keyboard.press("End")
    expect(visitor.locator("#account .party")).to_have_count(3)
    expect(visitor.locator("#sheet")).to_be_visible()
    visitor.tap("#back")
    expect(visitor.locator("#sheet")).to_be_hidden()
    visitor.locator("#scrubber").fill("0")
    assert faces() == dealt
    visitor.tap("#forward")
    visitor.select_option("#viewpoint", index=(person.state["seat"] + 1) % 3)
    visitor.wait_for_url("**/?seat=*#step=1")
    expect(visitor.locator("#position")).to_contain_text("1/")
    assert faces()
    assert not set(faces()) & set(dealt)
    for _tap in range(2):
        visitor.tap("#speed")
    visitor.tap("#play")
    visitor.wait_for_function("() => scrubber.valueAsNumber > 2")
