"""The back-office, and the way in, passes axe and logs no error.

Every page is fetched. As many differ only in their words, the browser opens those with new markup.
"""

import re
import sys

import pytest

from tests.support.accessibility import assert_accessible, keep_axe_loaded
from tests.support.hall import deal
from tests.support.office import PASSWORD, app_code

SKIPS_LOBBY = True
DESKTOP = {"width": 1280, "height": 800}


@pytest.fixture
def hall(new_hall):
    filled = new_hall().start(program=[sys.executable, "-m", "tests.support.office_pages"])
    yield filled
    assert "Traceback" not in filled.output


def kinds_of_markup(html):
    """Each kind of element, by its tag, attributes, classes and whether text follows."""
    bare = re.sub(r'\b(?!class=|type=|src=)([\w-]+)="[^"]+"|\b(?:field|column)-\w+', r"\1", html)
    return {(tag, bool(text)) for tag, text in re.findall(r"<(\w[^>]*)>\s*([^<\s]?)", bare)}


def send(page, **fields):
    assert_accessible(page)
    for name, value in fields.items():
        page.fill(f"[name={name}]", value)
    with page.expect_navigation():
        page.press(f"[name={name}]", "Enter")


def become_the_admin(page, hall):
    page.goto(re.search(r"/account/first-admin/\S+", hall.output)[0])
    send(page, username="boss", password=PASSWORD)
    assert_accessible(page)
    page.get_by_role("button", name="I have saved it").click()
    send(page, code=app_code(page.inner_text(".secret")), current=PASSWORD)
    assert_accessible(page)
    backup_code = page.locator(".backup-codes li").first.inner_text()
    page.context.clear_cookies()
    page.goto("/admin/")
    send(page, login="boss", password=PASSWORD)
    send(page, code=backup_code)


def test_every_page_is_accessible_and_fits_a_phone(phone, hall):
    page = phone()
    keep_axe_loaded(page)
    become_the_admin(page, hall)
    page.get_by_role("button", name="Menu").click()
    assert_accessible(page)

    player = hall.guest()
    deal(player.sit(player.api("POST", "practice/", game="xiangqi")["table"]))
    pages = (hall.home / "pages").read_text().split()
    assert "/admin/wallet/order/" in pages
    cookies = {each["name"]: each["value"] for each in page.context.cookies()}
    seen = set()
    # Only a hand in play has the first of these.
    for address in [f"/admin/tables/head/{player.table}/void/", *pages]:
        reply = hall.request("GET", address, cookies=cookies, follow_redirects=True)
        assert (reply.status_code, reply.url.path.split("/")[:4]) == (200, address.split("/")[:4])
        if kinds_of_markup(reply.text) <= seen:
            continue
        seen |= kinds_of_markup(reply.text)
        page.goto(address)
        assert page.evaluate("document.documentElement.scrollWidth") <= 390, address
        assert_accessible(page)

    page.set_viewport_size(DESKTOP)
    page.goto("/admin/wallet/order/?status__exact=pending")
    page.click(".office-filter summary")
    assert_accessible(page)
    page.goto("/admin/wallet/codebatch/issue/")
    page.get_by_role("button", name="Confirm").click()
    page.get_by_text("This field is required.").first.wait_for()
    send(page, label="Spring", beans="100", count="3")
    assert_accessible(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as a spreadsheet").click()
    codes = page.input_value("textarea").split("\n")
    assert [code in download.value.path().read_text("utf-8") for code in codes] == [True] * 3
