"""No animation holds up a move or Again, and with reduced motion there is none, in each family of games."""

import pytest
from playwright.sync_api import expect

from bench.suites.frames.hands import ONE_OF_EACH_FAMILY, won_hand
from tests.support.played_hand import OTHER_HAND
from tests.support.staged import StagedTable

SKIPS_LOBBY = True
# Timers and animations stand still from here on, so whatever can be pressed has waited for neither.
STOP_TIME = """() => {
    window.setTimeout = window.setInterval = () => 1;
    new MutationObserver(() => document.getAnimations().forEach(each => each.pause()))
        .observe(document.body, {subtree: true, childList: true, attributes: true});
}"""
CAN_PRESS = """selector => [...document.querySelectorAll(selector)].some(node => {
    const {x, y, width, height} = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
})"""
NOTE_ANIMATIONS = """() => {
    window.moved = [];
    const note = () => moved.push(...document.getAnimations().map(each => each.effect.target.className));
    new MutationObserver(note)
        .observe(document.body, {subtree: true, childList: true, attributes: true});
}"""
MOVES = "#board :is(.actions button, [role=button], .point):not(:disabled, [aria-disabled=true], .quiet)"


@pytest.mark.parametrize("game", ONE_OF_EACH_FAMILY)
def test_motion_can_be_reduced_and_never_holds_up_a_move_or_again(phone, game):
    before, *played, won = won_hand(game)
    asked = next(step for step, frame in enumerate(played) if frame["prompt"])
    page = phone(reduced_motion="reduce")
    table = StagedTable(page, before, game)

    page.evaluate(NOTE_ANIMATIONS)
    for frame in (played[0], played[-1], won):
        table.follow(frame | {"hand": OTHER_HAND})
    expect(page.locator("#sheet h2")).to_be_visible()
    assert page.evaluate("[...moved, ...document.getAnimations()]") == []
    assert page.get_attribute("#sheet", "data-scene") is None

    page.emulate_media(reduced_motion="no-preference")
    page.evaluate(STOP_TIME)
    for frame in played[: asked + 1]:
        table.follow(frame)
    expect(page.locator("#sheet")).to_be_hidden()
    page.wait_for_function(CAN_PRESS, arg=MOVES)

    table.follow(won)
    expect(page.locator("#sheet")).to_have_attribute("data-scene", "table")
    assert page.evaluate(CAN_PRESS, "#again")


def test_a_verdict_is_staged_until_a_tap_and_not_again_after_a_reload(phone):
    *_, last_move, won = won_hand("doudizhu")
    page = phone()
    table = StagedTable(page, last_move, "doudizhu")
    page.clock.install(time=0)
    page.clock.pause_at(60)
    table.follow(won)
    expect(page.get_by_role("dialog", name="Victory")).to_be_focused()

    page.clock.run_for(1500)
    expect(page.locator(".result-show .word")).to_have_text("Victory")
    expect(page.locator("#account")).to_have_css("opacity", "0")
    page.touchscreen.tap(195, 300)
    expect(page.locator(".result-show")).to_have_count(0)
    expect(page.locator("#account")).to_have_css("opacity", "1")

    table.frame |= {"events": []}
    page.reload()
    expect(page.locator("#sheet h2")).to_have_text("Victory")
    assert page.get_attribute("#sheet", "data-scene") is None
