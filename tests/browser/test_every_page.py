"""Every page of players that is not a live table, on a narrow phone."""

import json
from collections import defaultdict
from itertools import chain
from urllib.parse import urlsplit
from uuid import UUID

import pytest
from django.contrib.admindocs.views import extract_views_from_urlpatterns
from django.urls import get_resolver, resolve
from playwright.sync_api import expect

from games.registry import GAMES
from tests.support.accessibility import assert_accessible
from tests.support.browsing import boxes, open_door
from tests.support.hall import Hall
from tests.support.legibility import assert_legible
from tests.support.routes import (
    bot_accounts,
    carrying,
    club_pages,
    coaching,
    pages,
    progress,
    puzzles,
    room_presets,
    tournament_pages,
)

SKIPS_LOBBY = True
NARROW = (360, 640)

_A_GAME_OF_EACH_FOLDER = {entry.listing.folder: game for game, entry in reversed(GAMES.items())}.values()
WALKS = {
    "visitor": [
        "/",
        "/account/sign-in/",
        "/account/register/",
        "/account/recover/",
        "/account/first-admin/{admin_link}/",
        "/r/{code}/",
        "/r/{full}/",
        "/c/{club_code}/",
        "/shared/{share}/",
        "/shared/{share}/replay/",
        "/shared/{share}/verify/",
        "/offline/",
        *("/study/", "/study/replay/?record={record}"),
        *("/puzzles/", "/puzzles/gomoku/", "/puzzles/mahjong/1/"),
        "/tournaments/pass/{entry_key}/",
    ],
    "reader": [f"/games/{game}/rules/" for game in _A_GAME_OF_EACH_FOLDER],
    "guest": [
        "/account/delete/",
        "/history/",
        "/clubs/{club}/waiting/",
        "/clubs/{club}/leave/",
    ],
    "regular": [
        "/",
        "/account/",
        *("/bots/", "/bots/{bot}/", "/bots/{bot}/new-token/", "/bots/{bot}/delete/"),
        "/account/password/",
        "/account/recovery-code/",
        "/account/delete/",
        "/friends/?q=Lin",
        "/friends/{player}/",
        "/friends/blocked/",
        "/players/{player}/",
        "/leaderboards/",
        "/leaderboards/week/",
        "/today/",
        "/achievements/",
        "/insights/",
        "/games/mahjong-sichuan/room/",
        "/room-presets/",
        "/room-presets/{own_preset}/",
        "/score-cards/",
        "/score-cards/{card}/",
        "/history/",
        "/hands/{hand}/",
        "/hands/{hand}/replay/",
        "/hands/{hand}/review/",
        "/hands/{hand}/verify/",
        "/wallet/",
        "/wallet/shop/",
        "/wallet/orders/",
        "/wallet/orders/{unpaid}/",
        "/wallet/orders/{paid}/",
        "/wallet/limits/",
    ],
    "organiser": [
        "/clubs/",
        "/clubs/new/",
        *(
            "/clubs/{club}/" + path
            for path in (
                *("", "invite/", "manage/", "notice/", "settings/", "dissolve/"),
                *("presets/new/", "presets/{preset}/", "tables/{club_table}/dissolve/"),
                *("members/", "members/{player}/", "members/{player}/remove/", "applicants/", "apart/"),
                *("standings/", "attendance/", "seasons/{season}/", "score-cards/", "log/"),
                *("score-cards/{club_card}/", "score-cards/{club_card}/correct/"),
            )
        ),
        "/tournaments/",
        "/clubs/{club}/tournaments/",
        "/clubs/{club}/tournaments/new/guandan/",
        "/tournaments/{finished}/",
        *(
            "/tournaments/{event}/" + path
            for path in (
                "",
                "?tab=entries",
                "screen/",
                "desk/",
                "desk/cancel/",
                "names/",
                "entries/{entry}/",
                "tables/{pairing}/",
            )
        ),
    ],
}
# Each is drawn by the same template, with the same kinds of field, as one of the organiser's walk.
ALIKE = [
    "/clubs/{club}/" + path
    for path in (
        *("code/", "presets/new/guandan/", "presets/{preset}/delete/", "applicants/{player}/turn-down/"),
        *("members/{player}/promote/", "members/{player}/demote/", "members/{player}/hand-over/"),
        *("seasons/new/", "seasons/{season}/delete/"),
        *("score-cards/{club_card}/strike/", "score-cards/{club_card}/restore/"),
    )
]
ALIKE += ["/tournaments/new/", "/tournaments/new/guandan/", "/tournaments/pass/{entry_key}/tables/{pairing}/"]
ALIKE += [
    "/tournaments/{event}/" + path
    for path in ("partner/", "withdraw/", "members/", "entries/{entry}/withdraw/", "players/{player}/")
]
# Later tests come to these by what they do.
REACHED = ["/match/", "/account/suspended/", "/account/recovery-code/new/", "/clubs/{club}/tournaments/new/"]
NOT_PAGES = {
    *("healthz", "metrics", "favicon.ico", "messages.js", "manifest.webmanifest", "service-worker.js"),
    *("hands/<uuid:key>/download/", "shared/<slug:key>/download/", "MP_verify_<slug:code>.txt"),
    *(f"clubs/<int:club>/{kind}/csv/" for kind in ("standings", "attendance", "score-cards")),
    *(f"tournaments/<int:tournament>/{part}" for part in ("standings.csv", "results.csv", "brief/")),
    *("history/download/", "study/download/", "address-check/", ".well-known/assetlinks.json"),
    # Redirects, and parts of other pages
    "clubs/<int:club>/hall/",
    "puzzles/daily/",
    *("hands/<uuid:key>/evaluation/", "today/hands/<uuid:key>/"),
    "games/<slug:game>/rules/check/",
    *("language/", "wallet/shop/code/", "friends/invite/", "butler/", "butler/desk/", "seat/"),
    "wallet/orders/<slug:number>/pay/",
    # test_sharing.py comes to this one.
    "account/carry/<slug:token>/",
    # test_own_seat.py comes to this one.
    "seat/leave/",
    # The tests of tables and of the back-office look at these.
    *("tables/<uuid:table_id>/", "account/second-factor/", "account/second-factor/backup-codes/"),
}
# As at a table, a board's points and moves are too many to be that large.
_TAPPED = (
    ".button, button:not(.built *, .point, .move-list *), summary, select, .hall-tabs a, "
    "input:not([type=checkbox], [type=range])"
)
_TAP_TWICE = """button => {
    let sent = 0;
    addEventListener("submit", event => (sent += !event.defaultPrevented));
    button.click();
    button.click();
    return {sent, busy: button.ariaBusy};
}"""


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    """Its own, since the pages are to show the same things on every run."""
    own = Hall(tmp_path_factory.mktemp("regulars") / "home")
    own.furnish()
    staged = own.run("shell", "-v0", "-c", "from tests.support.regulars import stage; stage()")
    assert staged.returncode == 0, staged.stderr
    vars(own).update(json.loads(staged.stdout))
    yield own.start()
    own.kill()
    assert "Traceback" not in own.output


@pytest.fixture
def visit(phone, hall):
    def as_somebody(who):
        page = phone(NARROW, reduced_motion="reduce")
        if who in hall.cookies:
            page.context.add_cookies([{"name": "sessionid", "value": hall.cookies[who], "url": page.url}])
        return page

    return as_somebody


def assert_fit(page):
    assert page.evaluate("document.documentElement.scrollWidth") == NARROW[0], page.url
    small = [box["name"] for box in boxes(page, _TAPPED) if round(min(box["width"], box["height"])) < 44]
    assert small == [], page.url
    # The entries of a fan table are one template, and axe would take seconds over the rest.
    page.evaluate("document.querySelectorAll('#fans > :nth-child(n + 8)').forEach(node => node.remove())")
    assert_accessible(page)
    assert_legible(page)


def test_no_page_is_left_out():
    words = defaultdict(
        lambda: "1", **dict.fromkeys(("hand", "card", "club_card", "club_table"), UUID(int=0))
    )
    walked = {
        resolve(urlsplit(path.format_map(words)).path).route
        for path in chain(REACHED, ALIKE, *WALKS.values())
    }
    rules = pages.RULES | carrying.RULES | coaching.RULES | club_pages.RULES | room_presets.RULES
    rules |= tournament_pages.RULES | progress.RULES | puzzles.RULES
    rules |= bot_accounts.RULES
    routes = {route for _view, route, *_name in extract_views_from_urlpatterns(get_resolver().url_patterns)}
    only_posted = {route for route in routes if f"POST {route}" in rules and f"GET {route}" not in rules}
    assert {route for route in routes - only_posted if not route.startswith(("api/", "admin/"))} == (
        walked | NOT_PAGES
    )


@pytest.mark.timeout(400)
@pytest.mark.parametrize("who", WALKS)
def test_every_page_fits_a_narrow_phone_and_passes_axe(visit, hall, who):
    page = visit(who)
    for path in (each.format_map(hall.words) for each in WALKS[who]):
        reply = page.goto(path)
        assert (reply.status, reply.request.redirected_from) == (200, None), path
        for drawn in page.locator(".page #account, #board, #calculator #verdict").all():
            drawn.locator("> *").first.wait_for(state="attached")
        assert_fit(page)


def test_a_newcomer_registers_by_name_asks_the_butler_and_waits_for_a_match(visit):
    page = visit("visitor")
    page.goto("/account/register/")
    page.get_by_label("Username").fill("newcomer")
    page.get_by_label("Password").fill("plum wine at nine")
    page.get_by_label("Nickname").fill(" 小 雨 ")
    # A second tap, while the first is on its way, must not cost them the recovery code.
    assert page.locator("main .primary").evaluate(_TAP_TWICE) == {"sent": 1, "busy": "true"}
    page.locator(".recovery-code").wait_for()
    assert_fit(page)
    page.get_by_role("button", name="I have saved it").tap()
    page.get_by_role("heading", name="Take a seat, 小 雨").wait_for()

    open_door(page, "mahjong2").locator(".tier").nth(1).tap()
    page.wait_for_url("/match/")
    assert_fit(page)
    page.get_by_role("button", name="Your butler").tap()
    page.get_by_role("button", name="Friends, rooms and settings").tap()
    page.get_by_role("button", name="How do I invite a friend?").tap()
    page.get_by_text("Send your friends its code").wait_for()
    assert_fit(page)


def test_trouble_is_explained(browser, hall):
    """Not on a `phone`, since the browser itself logs each failed request."""
    with browser.new_context(
        base_url=hall.url, viewport={"width": NARROW[0], "height": NARROW[1]}
    ) as context:
        page = context.new_page()
        assert page.goto("/account/suspended/").status == 403
        assert_fit(page)
        assert page.goto(f"/shared/{'0' * 32}/").status == 404
        expect(page.locator("h1")).to_contain_text("its link has been withdrawn")
        assert_fit(page)

        for ask in (lambda: page.fill("[name=q]", "go"), lambda: page.click("#show-butler")):
            page.goto("/")
            context.set_offline(True)
            ask()
            page.get_by_role("status").get_by_text("Not connected. Please try again.").wait_for()
            context.set_offline(False)
        page.click("#show-butler")
        page.get_by_role("dialog").wait_for()


def test_two_taps_from_landing_to_a_hand_and_two_from_an_invitation_to_a_seat(visit, hall):
    page = visit("visitor")
    page.goto("/")
    for control in (".door[data-opens=holdem]", "#holdem .practice button"):
        page.tap(control)
    page.locator(".piece[data-face]").first.wait_for()

    code = hall.guest().api("POST", "rooms/", game="gomoku")["code"]
    page = visit("visitor")
    page.goto(f"/r/{code}/")
    page.get_by_label("Nickname").fill("阿宝")
    page.get_by_role("button", name="Take a seat").tap()
    page.locator("#waiting .roster").get_by_text("阿宝").wait_for()
