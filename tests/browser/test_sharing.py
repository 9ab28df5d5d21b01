"""Copy, Share and carrying an account, on plain HTTP, inside WeChat and out."""

from playwright.sync_api import expect

from tests.support.accessibility import assert_accessible
from tests.support.browsing import submit

SKIPS_LOBBY = True
WECHAT = "Mozilla/5.0 (iPhone) Mobile MicroMessenger/8.0.50"


def pasted(page):
    page.evaluate("document.body.appendChild(document.createElement('textarea')).focus()")
    page.keyboard.press("Control+V")
    return page.evaluate("document.activeElement.value")


def test_copy_and_share_work_with_no_clipboard_api_and_no_share_sheet(phone):
    page = phone()
    page.goto("/games/gomoku/rules/")
    assert page.evaluate("[navigator.clipboard, navigator.share]") == [None, None]
    page.get_by_role("button", name="Copy link").tap()
    expect(page.locator(".passing-remark")).to_have_text("Link copied.")
    assert pasted(page) == page.url
    page.get_by_role("button", name="Share").tap()
    assert pasted(page) == f"{page.title()}\n{page.url}"


def test_inside_wechat_the_menu_sends_the_invitation_and_the_host_keeps_their_seat(phone):
    host, friend = phone(user_agent=WECHAT), phone(user_agent=WECHAT)
    submit(host, "/games/gomoku/room/", name="Friday")
    table, link = host.url, host.locator("#invite .link").text_content()
    host.locator("#invite").get_by_role("button", name="Share").tap()
    expect(host.locator(".menu-pointer")).to_be_visible()
    assert (host.url.partition("?")[0], "Friday" in host.title()) == (link, True)
    assert_accessible(host)
    friend.goto(host.url)
    expect(friend.get_by_role("button", name="Take a seat")).to_be_visible()
    host.get_by_role("button", name="Done").tap()
    expect(host).to_have_url(table)
    expect(host.locator("#invite")).to_be_visible()


def test_a_guest_opens_the_page_of_their_link_in_another_browser(phone):
    wechat, other = phone(user_agent=WECHAT), phone()
    submit(wechat, "/account/sign-in/", "/account/guest/?next=/account/")
    number = wechat.locator(".own-number .code").inner_text()
    wechat.get_by_role("button", name="Make a one-time link").tap()
    expect(wechat.get_by_text("Open in Browser")).to_be_visible()
    assert_accessible(wechat)

    referrers = set()
    other.on("request", lambda request: referrers.add(request.headers.get("referer", "")))
    other.goto(wechat.url)
    assert_accessible(other)
    other.get_by_role("button", name="Yes, this is me").tap()
    other.get_by_role("link", name="Your account").tap()
    expect(other.locator(".own-number .code")).to_have_text(number)
    assert not [each for each in referrers if "/carry/" in each]
    expect(wechat.get_by_text("The link was used at")).to_be_visible()
