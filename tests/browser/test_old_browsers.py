"""Somebody whose browser is too old is told so, whichever page they open."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import submit

SKIPS_LOBBY = True
SAFARI_15_3 = "delete window.HTMLDialogElement"
CHROME_104 = (
    "{ const supports = CSS.supports; CSS.supports = text => !text.includes(':has') && supports(text) }"
)


@pytest.mark.parametrize("lack", [SAFARI_15_3, CHROME_104, ""], ids=["no dialog", "no :has", "nothing"])
def test_a_browser_that_lacks_something_is_told_without_the_help_of_any_module(phone, lack):
    page = phone()
    page.add_init_script(lack or ";")
    page.route(
        lambda url: url.endswith(".js") and "old-browser" not in url,
        lambda route: route.fulfill(content_type="text/javascript"),
    )
    notice = page.get_by_role("alert").filter(has_text="Safari 15.4")
    page.goto("/")
    expect(notice).to_have_count(int(bool(lack)))
    submit(page, "/games/mahjong2/room/", seats=2)
    expect(notice).to_have_count(int(bool(lack)))
    if lack:
        notice.get_by_role("button", name="Close").tap()
        expect(notice).to_have_count(0)
