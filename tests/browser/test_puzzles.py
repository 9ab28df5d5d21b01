"""Puzzles at their games' tables: one of each kind, and a clumsy stranger inside WeChat."""

from playwright.sync_api import expect

from games.puzzles.catalogue import KINDS
from tests.support.accessibility import assert_accessible
from tests.support.puzzles import answer_to, puzzle_on, solve_by_tapping, tap_out, wrong_move

SKIPS_LOBBY = True
WECHAT = "Mozilla/5.0 (Linux; Android 13) Chrome/116.0 Mobile Safari/537.36 MicroMessenger/8.0.49"


def expect_mood(page, mood):
    expect(page.locator("body")).to_have_attribute("data-mood", mood)


def test_one_puzzle_of_each_kind_is_solved_by_tapping(phone):
    page = phone(reduced_motion="reduce")
    for kind in KINDS:
        page.goto(f"/puzzles/{kind}/1/")
        solve_by_tapping(page)
        expect(page.locator("#remark")).to_have_text("Solved, with no help at all!")
        page.tap("[data-action=explain]")
        expect(page.locator("#reasons :is(td, .best)").first).to_be_attached()
    assert_accessible(page)
    page.tap("#onward")
    page.wait_for_url("**/2/")
    page.go_back()
    expect_mood(page, "solved")
    page.get_by_label("All puzzles").tap()
    expect(page.locator(".rungs .perfect")).to_have_count(1)


def test_a_stranger_in_wechat_loses_nothing_to_a_mistake_an_outage_or_an_old_tab(phone):
    number = next(each.number for each in KINDS["xiangqi"].puzzles if each.moves == 2)
    page = phone(locale="zh-CN", user_agent=WECHAT, reduced_motion="reduce", refused=409)
    page.goto(f"/puzzles/xiangqi/{number}/?from=groupmessage")
    puzzle = puzzle_on(page)
    expect_mood(page, "asking")
    tap_out(page, wrong_move(puzzle))
    expect_mood(page, "wrong")
    page.tap("[data-action=retry]")
    for _hint in range(2):
        with page.expect_response("**/hint/") as reply:
            page.tap("[data-action=hint]")
        expect(page.locator("#remark")).to_have_text(reply.value.json()["hints"][-1]["text"])
    expect(page.locator("[data-hinted]")).to_have_count(1)
    old_tab = page.context.new_page()
    old_tab.goto(page.url)

    page.evaluate("() => { window.fetch = () => Promise.reject(new TypeError()) }")
    tap_out(page, answer_to(puzzle)[0])
    expect(page.locator("#offline")).to_be_visible()
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-played", "1")

    tap_out(old_tab, wrong_move(puzzle))
    expect(old_tab.locator("body")).to_have_attribute("data-played", "1")
    old_tab.tap("[data-action=answer]")
    old_tab.tap("[data-action=give-up]")
    expect_mood(old_tab, "shown")
    old_tab.tap("[data-action=restart]")
    expect(old_tab.locator("body")).to_have_attribute("data-played", "0")
    expect_mood(old_tab, "asking")
