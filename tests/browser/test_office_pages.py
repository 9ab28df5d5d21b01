"""Every page of the back-office, and those on the way in, passes axe and logs no error."""

import re

import pytest

from tests.support.accessibility import assert_accessible
from tests.support.hall import deal
from tests.support.office import PASSWORD, app_code

SKIPS_LOBBY = True
FILL = "from bowang import startup; from bowang.demo import past; startup.migrate(); past.live(days=1)"
LIST = "from tests.support.office_pages import addresses; print(*addresses())"
DESKTOP = {"width": 1280, "height": 800}


@pytest.fixture
def hall(new_hall):
    """One day of the demo, which leaves a row in every list."""
    filled = new_hall()
    done = filled.run("shell", "-c", FILL)
    assert done.returncode == 0, done.stderr
    yield filled.start()
    assert "Traceback" not in filled.output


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
    page.get_by_role("link", name="I have saved it").click()
    send(page, code=app_code(page.inner_text(".secret")), current=PASSWORD)
    assert_accessible(page)
    backup_code = page.locator(".backup-codes li").first.inner_text()
    page.context.clear_cookies()
    page.goto("/admin/")
    send(page, login="boss", password=PASSWORD)
    send(page, code=backup_code)


def test_every_page_is_accessible_and_fits_a_phone(phone, hall):
    page = phone()
    become_the_admin(page, hall)
    page.get_by_role("button", name="Menu").click()
    assert_accessible(page)

    player = hall.guest()
    deal(player.sit(player.api("POST", "practice/", game="xiangqi")["table"]))
    listed = hall.run("shell", "-v0", "-c", LIST)
    assert "/admin/wallet/order/" in listed.stdout.split(), listed.stderr
    # The page that voids a hand goes first, while that hand is in play.
    for address in sorted(listed.stdout.split(), key=lambda each: "void" not in each):
        assert page.goto(address).ok, address
        assert page.url.endswith(address) or "policy" in address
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
