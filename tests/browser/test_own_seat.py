"""Wandering off from a table: the strip on every page, and the question before a seat is given up."""

import re

from playwright.sync_api import expect

from tests.support.accessibility import assert_accessible
from tests.support.browsing import PATIENCE_MS, submit, tap_practice

CALL = """async ([method, path, body]) => {
    const token = /csrftoken=(\\w+)/.exec(document.cookie)[1];
    const headers = {"Content-Type": "application/json", "X-CSRFToken": token};
    const sent = method === "GET" ? null : JSON.stringify(body);
    return (await fetch(`/api/v1/${path}`, {method, headers, body: sent})).json();
}"""
RESTORE = "dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))"


def call(page, method, path, **body):
    return page.evaluate(CALL, [method, path, body])


def says(page, words):
    expect(page.locator("#own-seat")).to_contain_text(words, timeout=PATIENCE_MS)


def test_back_from_a_bean_hand_shows_its_countdown_and_a_forfeit_is_told(phone):
    leaver, stayer = phone(), phone()
    old_tab = leaver.context.new_page()
    old_tab.goto("/games/gomoku/rules/")
    for page in (stayer, leaver):
        submit(page, "/games/gomoku/room/", "/games/gomoku/match/regular/")
    for page in (stayer, leaver):
        page.wait_for_url("**/tables/**")
    lines = leaver.locator("#own-seat .seat-line")
    expect(leaver.locator("#waiting")).to_be_hidden()
    leaver.locator("#board *").first.wait_for()
    expect(lines).to_have_count(0)

    leaver.go_back()
    says(leaver, re.compile(r"can cost beans: 8\d s"))
    leaver.evaluate("scrollTo(0, 9999)")
    expect(leaver.locator("#own-seat a")).to_be_in_viewport(ratio=1)
    assert_accessible(leaver)
    old_tab.evaluate(RESTORE)
    says(old_tab, "can cost beans")

    leaver.tap("#own-seat a")
    expect(leaver.locator("#waiting")).to_be_hidden()
    leaver.locator("#board *").first.wait_for()
    leaver.tap(".rail .leave")
    leaver.tap("#flee")
    says(leaver, re.compile(r"counts as fleeing"))
    leaver.get_by_role("button", name="I see").tap()
    expect(lines).to_have_count(0)


def test_a_host_is_asked_before_practice_or_an_invitation_takes_their_seat(phone):
    host, friend = phone(refused=409), phone()
    for page in (host, friend):
        page.tap(".welcome button")
        page.locator("#balance").wait_for()
    own, other = (call(page, "GET", "me/") for page in (host, friend))
    call(host, "PUT", f"friends/{other['id']}/")
    call(friend, "PUT", f"friends/{own['id']}/")
    room = call(host, "POST", "rooms/", game="gomoku")

    tap_practice(host, "gomoku")
    expect(host.locator("main")).to_contain_text("Going on closes it")
    assert_accessible(host)
    host.get_by_role("link", name="Keep my seat").tap()
    host.wait_for_url(f"**/tables/{room['table']}/")

    host.goto("/history/")
    sent = call(friend, "POST", "invitations/", player=own["id"], game="xiangqi")
    for answer in ("Keep my seat", "Give it up and go on"):
        says(host, room["code"])
        host.get_by_role("button", name="Accept").tap()
        host.get_by_role("button", name=answer).tap()
    host.wait_for_url(f"**/tables/{sent['room']['table']}/")

    for page, partner in [(host, other), (friend, own)]:
        page.goto(f"/friends/{partner['id']}/")
    host.tap(".parting summary")
    host.get_by_role("button", name="Block").tap()
    host.wait_for_url("**/friends/")
    expect(friend.locator("#messages")).to_contain_text("not friends", timeout=PATIENCE_MS)
    expect(friend.locator(".parted a")).to_be_in_viewport(ratio=1)
    expect(friend.locator("#compose")).to_be_hidden()
    host.goto(f"/tables/{sent['room']['table']}/")
    says(host, "whom you have blocked")
    host.get_by_role("button", name="I see").tap()
    expect(host.locator(".seat-line, .notice.error")).to_have_count(0)
