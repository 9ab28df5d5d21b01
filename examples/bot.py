"""A bot that plays any of Bowang's games. Make `choose` your own. See docs/reference/bot-accounts.md.

BOWANG_TOKEN=... python bot.py URL ladder|practice|room GAME|CODE [HANDS]    (pip install websockets)
BOWANG_TOKEN=... python bot.py URL tournament NUMBER
bowang arena GAME --bot "python bot.py"
"""

import json
import os
import random
import sys
import time
from contextlib import suppress
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen


def choose(view: dict[str, Any], prompt: dict[str, Any]) -> Any:
    """One of the actions that the prompt offers. Each game's page in the manual has its view and prompt."""
    offered = prompt.get("hints") or prompt.get("actions") or []
    moves = prompt.get("moves", [])
    if "barred" in prompt:  # Go lists the points that are closed. Having played for a while, pass.
        size, closed = prompt["size"], {*prompt["taken"], *prompt["barred"]}
        points = [f"{column}{row + 1}" for column in "abcdefghjklmnopqrst"[:size] for row in range(size)]
        moves = [point for point in points if point not in closed and len(closed) < len(points) / 2]
    elif "closed" in prompt:  # So does gomoku.
        points = [f"{column}{row + 1}" for column in "abcdefghijklmno" for row in range(15)]
        moves = [point for point in points if point not in prompt["closed"]]
    return random.choice(
        [*offered, *({"type": "move", "move": move} for move in moves)] or [prompt["default"]]
    )


def answer(state: dict[str, Any]) -> str:
    action = choose(state["view"], state["prompt"] | {"seat": state["seat"]})
    return json.dumps({"type": "act", "prompt": state["prompt"]["id"], "action": action})


def headers() -> dict[str, str]:
    return {"Authorization": f"Bearer {os.environ['BOWANG_TOKEN']}", "Content-Type": "application/json"}


def ask(url: str, route: str, body: dict[str, str] | None = None) -> Any:
    """A POST if there is a body."""
    data = None if body is None else json.dumps(body).encode()
    try:
        return json.load(urlopen(Request(f"{url}/api/v1/{route}/", data, headers())))
    except HTTPError as refusal:
        error = json.load(refusal)["error"]  # It names the table if this bot is still in a hand.
        return error if error.get("table") else sys.exit(f"{error['code']}: {error['message']}")


def play_at(url: str, table: str, hands: int | None = None) -> None:
    """So many hands, or else until a tournament's round is over at this table."""
    from websockets.sync.client import connect

    address, answered, finished = f"ws{url.removeprefix('http')}/ws/v1/tables/{table}/", None, set()
    with connect(address, additional_headers=headers()) as socket:
        socket.send(json.dumps({"type": "ready"}))
        for state in map(json.loads, socket):
            if state["type"] == "error":
                print(state["message"], file=sys.stderr)
            if state["type"] != "state":
                continue
            if state["seat"] is None:
                return
            is_over = hands is None and state["room"]["ending"]
            if state["prompt"] and state["prompt"]["id"] != answered:
                answered = state["prompt"]["id"]
                socket.send(answer(state))
            elif state["result"] and state["hand"] not in finished:
                finished.add(state["hand"])
                print(f"{state['result']['points'][state['seat']]:+}", flush=True)
                if len(finished) == hands:
                    socket.send(json.dumps({"type": "leave"}))
                    return
                if not is_over:
                    socket.send(json.dumps({"type": "ready"}))
            if is_over:
                return


def compete(url: str, route: str) -> None:
    from websockets.exceptions import ConnectionClosed

    ask(url, f"{route}/entries", {})
    while (event := ask(url, route))["status"] in ("open", "running"):
        if event["table"]:
            with suppress(ConnectionClosed):  # The tournament closes its own tables.
                play_at(url, event["table"])
        time.sleep(1)


def play(url: str, where: str, what: str, hands: str = "10") -> None:
    url = url.rstrip("/")
    if where == "tournament":
        return compete(url, f"tournaments/{what}")
    route, body = (f"rooms/{what}/join", {}) if where == "room" else (where, {"game": what})
    while not (table := ask(url, route, body)["table"]):  # Only the ladder has a queue.
        time.sleep(1)
    return play_at(url, table, int(hands))


if __name__ == "__main__":
    if sys.argv[1:]:
        play(*sys.argv[1:])
    else:  # The arena sends a state on each line.
        for state in map(json.loads, sys.stdin):
            if state["prompt"]:
                print(answer(state), flush=True)
