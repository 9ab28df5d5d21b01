"""The recipes for Caddy and for a laptop's tunnel, and the back-office's check of them."""

import httpx
import pytest

from tests.support.accessibility import assert_accessible
from tests.support.caddy import Door, Tunnel, caddy
from tests.support.cluster import VISITOR
from tests.support.hall import deal, eventually, play
from tests.support.office import enter_office

FORGED = {"X-Forwarded-For": "203.0.113.9", "X-Forwarded-Proto": "https"}
WORKING = ["reached", "believed", "upgraded"]


def visit(browser, headers):
    """Sign in by the lobby's form. Returns the lobby, and what the hall has noted of the visitor."""
    lobby = browser.get("/", headers=headers)
    origin = str(browser.base_url).rstrip("/")
    headers = headers | {"Origin": origin, "X-CSRFToken": browser.cookies["csrftoken"]}
    assert browser.post("/account/guest/", headers=headers).status_code == 302
    return lobby, browser.get("/api/v1/me/export/", headers=headers).text


def assert_members_are_known(door):
    with door.browser() as browser:
        lobby, noted = visit(browser, FORGED | {"X-Forwarded-Proto": "http"})
        assert {cookie.name for cookie in browser.cookies.jar if cookie.secure} == {"csrftoken", "sessionid"}
    assert f'"{VISITOR}"' in noted
    assert "203.0.113.9" not in noted
    assert f"{door.url}/<" in lobby.text
    assert "max-age" in lobby.headers["Strict-Transport-Security"]


def test_a_server_behind_caddy(new_hall, tmp_path):
    hall = new_hall(BOWANG_TLS_PROXIES="127.0.0.1", BOWANG_METRICS_TOKEN="only-for-prometheus").start()
    with caddy(tmp_path, door := Door(hall.port)):
        assert_members_are_known(door)
        assert door.request("GET", "/metrics").status_code == 404
        deal(*(pair := door.matched_pair()))
        assert play(*pair, moves=4) == 4


@pytest.fixture
def office(browser, new_hall):
    """A hall that is set up only from its back-office, and the admin's page."""
    hall = new_hall().start()
    with browser.new_context(base_url=hall.url, ignore_https_errors=True) as context:
        enter_office(page := context.new_page(), hall)
        yield hall, page


def check(page, address=None):
    if address:
        page.goto("/admin/core/policy/1/change/")
        page.fill("[name=public_address]", address)
        with page.expect_navigation():
            page.press("[name=public_address]", "Enter")
    page.goto("/admin/core/policy/address-check/")
    page.wait_for_selector("#address-check:not([aria-busy])")
    return page.locator("[data-finding]:visible").evaluate_all("all => all.map(each => each.dataset.finding)")


def test_a_laptop_behind_a_tunnel_that_drops(office, hall, tmp_path):
    other_hall, (hall, page) = hall, office
    faulty = {
        "no-upgrade": Door(hall.port, "header_up -Upgrade"),
        "no-visitor": Door(hall.port, "header_up -X-Forwarded-For"),
        "no-scheme": Door(hall.port, "header_up -X-Forwarded-Proto"),
        "renamed": Door(hall.port, "header_up Host inside.test"),
        "another": Door(other_hall.port),
        "stranger": Door(hall.port, "rewrite /healthz"),
    }
    line = Tunnel(tmp_path, hall.port)
    with caddy(tmp_path, door := Door(line.port), *faulty.values()):
        assert check(page) == ["unset", "plain", "upgraded"]
        assert check(page, door.url.upper() + "/") == ["no-hall"]
        with line.server():
            assert "open failed" in line.ssh("127.0.0.1", "true").stderr

        with line.laptop():
            with line.server():
                eventually(lambda: door.request("GET", "/healthz").is_success)
                assert check(page) == WORKING
                assert_accessible(page)
                assert_members_are_known(door)
                deal(*(pair := door.matched_pair()))
                assert play(*pair, moves=4) == 4
            assert "The hall is closed" in door.request("GET", "/").text
            with line.server():
                eventually(lambda: door.request("GET", "/healthz").is_success)
                hand = pair[0].state["hand"]
                assert [each.sit().state["hand"] for each in pair] == [hand, hand]
                assert play(*pair, moves=2) == 2

        # Somebody on the laptop's own Wi-Fi.
        with httpx.Client(
            base_url=hall.url, transport=httpx.HTTPTransport(local_address="127.0.0.3")
        ) as near:
            lobby, noted = visit(near, FORGED)
        assert '"127.0.0.3"' in noted
        assert "203.0.113.9" not in noted
        assert f"{door.url}/<" in lobby.text

        for finding, wrong in faulty.items():
            assert [each for each in check(page, wrong.url) if each not in WORKING] == [finding]
    assert check(page) == ["silent"]

    hall.kill()
    assert f"{wrong.url}/<" in hall.start().request("GET", "/").text
