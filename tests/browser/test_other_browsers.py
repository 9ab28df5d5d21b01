"""A hand of each family in WebKit and in Firefox, by real clicks at a phone's size."""

import shutil
from contextlib import closing

import pytest

from tests.support.hall import eventually
from tests.support.other_browsers import Firefox, WebKit

PHONE = (390, 844)
OWN = ".piece[data-zone=near-hand]"
# The player goes round these, and clicks each that the page offers.
HABITS = {
    "mahjong2": ["[data-action=win]", "[data-action=pass]", OWN, f"{OWN}[aria-pressed=true]"],
    "paodekuai": ["[data-action=hint]", "[data-action=play]"],
    "shengji": ["[data-action=hint]", "[data-action=play]"],
    "niuniu": [".actions .button"],
    "gomoku": ['.grid:not([data-next=""]) .point[data-marks~=free]'],
}
# The middle of the first that a finger could press: one that is live, uncovered and on the screen.
_PLACE = """selector => {
    for (const node of document.querySelectorAll(selector)) {
        if (node.matches(":disabled, [aria-disabled=true]")) continue;
        const {x, y, width, height} = node.getBoundingClientRect();
        const place = [Math.round(x + width / 2), Math.round(y + height / 2)];
        if (node.contains(document.elementFromPoint(...place))) return place;
    }
}"""
_PRACTISE = """async game => {
    const form = await fetch(`/games/${game}/room/`);
    const csrfmiddlewaretoken = /name="csrfmiddlewaretoken" value="(\\w+)/.exec(await form.text())[1];
    const body = new URLSearchParams({csrfmiddlewaretoken, language: "zh-hans", next: "/healthz"});
    await fetch("/language/", {method: "POST", body});
    body.delete("next");
    return (await fetch(`/games/${game}/practice/`, {method: "POST", body})).url;
}"""
_TEXT = "selector => document.querySelector(selector)?.textContent"
_WIDTH = "() => document.documentElement.scrollWidth"
_STATE = """table => new Promise(done => {
    const socket = new WebSocket(`ws://${location.host}/ws/v1/tables/${table}/`);
    socket.onmessage = ({data}) => done(JSON.parse(data));
})"""


@pytest.fixture(scope="module", params=[WebKit, Firefox])
def other_browser(request, tmp_path_factory):
    if missing := [name for name in request.param.PROGRAMS if not shutil.which(name)]:
        pytest.skip(f"needs {' and '.join(missing)}")
    with closing(request.param(tmp_path_factory.mktemp("browser"))) as started:
        started.start()
        yield started


@pytest.fixture
def window(other_browser):
    other_browser.resize(*PHONE)
    return other_browser


def play_out(window, habits):
    """Returns the player's change on the result sheet."""

    def take_a_turn():
        for selector in habits:
            if place := window.evaluate(_PLACE, selector):
                window.click(*place)
        assert window.errors() == []
        return window.evaluate(_TEXT, "#sheet .party.own .change")

    return eventually(take_a_turn, 150)


def test_an_error_in_a_page_would_be_noticed(window, hall):
    window.go(f"{hall.url}/offline/")
    assert window.errors() == []
    window.evaluate("() => void setTimeout(() => missing())")
    [error] = eventually(lambda: window.evaluate("() => true") and window.errors())
    assert "missing" in error


def test_the_lobby_fits_the_phone_and_sideways_a_door_is_no_taller_than_its_games(window, hall):
    window.go(f"{hall.url}/?game=mahjong-mcr")
    assert window.evaluate(_WIDTH) == PHONE[0]
    window.resize(*reversed(PHONE))
    tallest = PHONE[0] - 12
    assert 0 < window.evaluate("() => document.querySelector('.indoors[open]').offsetHeight") < tallest
    assert window.errors() == []


@pytest.mark.parametrize("game", HABITS)
def test_a_hand_is_played_to_its_result_sheet(window, hall, game):
    window.go(f"{hall.url}/healthz")
    window.forget_cookies()
    window.go(table := window.evaluate(_PRACTISE, game))
    change = play_out(window, HABITS[game])

    # The sheet's last button can be reached.
    eventually(lambda: window.evaluate(_PLACE, "#again"))
    state = window.evaluate(_STATE, table.split("/")[-2])
    points = state["result"]["points"][state["seat"]]
    assert change == (f"{points:+} 分".replace("-", "−") if points else "0 分")
    assert window.evaluate(_WIDTH) == PHONE[0]
    assert window.errors() == []
