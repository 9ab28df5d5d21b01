"""A real table page in Chromium, shown chosen frames through a stand-in for its socket."""

import json
from itertools import pairwise

from playwright.sync_api import BrowserContext, WebSocketRoute

from games.tables.engine.payloads import StateFrame

FRAME_MS = 1000 / 60
_PRACTISE = """async game => {
    await fetch(`/games/${game}/room/`);
    const body = new URLSearchParams({csrfmiddlewaretoken: /csrftoken=(\\w+)/.exec(document.cookie)[1]});
    return (await fetch(`/games/${game}/practice/`, {method: "POST", body})).url;
}"""
_WATCH = """ms => { window.drawnAt = new Promise(done => {
    const times = [];
    requestAnimationFrame(function note(time) {
        times.push(time);
        time - times[0] < ms ? requestAnimationFrame(note) : done(times);
    });
}) }"""


def share_dropped(times: list[float]) -> float:
    """Of the frames that were due from the first of these moments to the last."""
    due = sum(max(round((later - earlier) / FRAME_MS), 1) for earlier, later in pairwise(times))
    return 1 - (len(times) - 1) / due


class TablePage:
    def __init__(self, context: BrowserContext, game: str, first: StateFrame) -> None:
        self.page = context.new_page()
        self._shown = first
        self.page.route_web_socket("**/ws/v1/tables/**", self._connect)
        self.page.goto("/healthz")
        self.page.goto(self.page.evaluate(_PRACTISE, game))
        self.page.locator(".plate .emblem").first.wait_for()
        self.page.wait_for_load_state("networkidle")
        # Sound costs time too, and plays only after a key or a touch.
        self.page.keyboard.press("Shift")

    def slow_down(self, times: int) -> None:
        self.page.context.new_cdp_session(self.page).send("Emulation.setCPUThrottlingRate", {"rate": times})

    def show(self, frame: StateFrame) -> None:
        self._shown = frame | {"seq": self._shown["seq"] + 1}
        self._socket.send(json.dumps(self._shown))

    def dropped(self, ms: int, frame: StateFrame | None = None) -> float:
        """The share of frames dropped in so long, from the arrival of `frame`."""
        self.page.evaluate(_WATCH, ms)
        self.page.evaluate("new Promise(requestAnimationFrame)")
        if frame:
            self.show(frame)
        return share_dropped(self.page.evaluate("window.drawnAt"))

    def _connect(self, socket: WebSocketRoute) -> None:
        self._socket = socket
        socket.on_message(self._answer)
        self.show(self._shown)

    def _answer(self, message: str | bytes) -> None:
        if json.loads(message)["type"] == "ping":
            self._socket.send(json.dumps({"type": "pong", "seq": self._shown["seq"]}))
