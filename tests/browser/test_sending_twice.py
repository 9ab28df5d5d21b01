"""Second clicks, lost replies and the Back button, in a real browser."""

from playwright.sync_api import expect

from tests.support.browsing import tap_practice
from tests.support.office import PASSWORD, enter_office

# The page's own guard against a second tap is passed by, as on a connection that is slow enough.
_SEND_TWICE = "form => { form.submit(); setTimeout(() => form.submit(), 30) }"
_A_MOMENT_AFTER_LOADING = """button => {
    const again = button.cloneNode(true);
    button.replaceWith(again);
    again.getAnimations()[0].currentTime = 400;
    return getComputedStyle(again).visibility;
}"""
_LOSE_ONE_REPLY = """() => {
    const real = fetch;
    window.fetch = async (url, options) => {
        const reply = await real(url, options);
        if (options?.method !== "POST" || !String(url).endsWith("/messages/")) return reply;
        window.fetch = real;
        throw new TypeError("The reply was lost.");
    };
}"""


def test_a_recovery_code_outlasts_a_second_tap_a_reload_and_another_language(phone):
    page = phone()
    page.goto("/account/register/")
    page.fill("[name=username]", "twice")
    page.fill("[name=password]", PASSWORD)
    page.locator("form.card").evaluate(_SEND_TWICE)
    code = page.inner_text(".recovery-code")
    page.reload()
    assert page.locator(".card button").evaluate(_A_MOMENT_AFTER_LOADING) == "hidden"
    with page.expect_navigation():
        page.get_by_role("button", name="简体中文").tap()
    expect(page.locator(".recovery-code")).to_have_text(code)
    with page.expect_navigation():
        page.tap(".card button")
    page.go_back()
    expect(page.locator(".recovery-code")).to_have_count(0)


def test_a_double_click_on_issue_codes_shows_the_one_batch(phone, hall):
    page = phone()
    enter_office(page, hall, "finance")
    page.goto("/admin/wallet/codebatch/issue/")
    for name, value in {"label": "Twice", "beans": "10", "count": "2000"}.items():
        page.fill(f"[name={name}]", value)
    page.locator("#content form").evaluate(_SEND_TWICE)
    assert len(page.input_value("textarea").split()) == 2000


def test_a_message_whose_reply_was_lost_is_sent_once(phone, hall):
    page, friend = phone(), hall.guest()
    with page.expect_navigation():
        page.tap(".welcome button")
    page.goto("/account/")
    me, other = int(page.inner_text(".own-number .code")), friend.api("GET", "me/")["id"]
    friend.api("PUT", f"friends/{me}/")
    page.goto("/friends/")
    page.get_by_role("button", name="Accept").tap()
    page.locator("#friends").get_by_role("link", name="Message").wait_for()
    page.goto(f"/friends/{other}/")
    page.evaluate(_LOSE_ONE_REPLY)
    draft, send = page.get_by_label("Write a message"), page.get_by_role("button", name="Send")
    draft.fill("来一局")
    send.tap()
    page.get_by_text("Not connected").wait_for()
    for count in (1, 2):
        draft.fill("来一局")
        send.tap()
        expect(draft).to_have_value("")
        assert len(friend.api("GET", f"friends/{me}/messages/")["results"]) == count


def test_after_back_the_same_button_is_a_new_request(phone):
    page = phone()
    with page.expect_navigation():
        page.tap(".welcome button")
    # The page stays, as it would in the browser's memory of pages.
    page.route("**/practice/", lambda route: route.fulfill(status=204))
    sent = []
    for _visit in range(2):
        with page.expect_request("**/practice/") as request:
            tap_practice(page, "gomoku")
        sent.append(request.value.post_data)
        page.evaluate("dispatchEvent(new Event('pagehide'))")
    assert sent[0] != sent[1]
