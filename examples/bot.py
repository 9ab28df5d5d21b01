"""A bot that plays any of Bowang's games. Make `choose` your own. See docs/reference/bot-accounts.md.

BOWANG_TOKEN=... python bot.py URL ladder|practice|room GAME|CODE [HANDS]    (pip install websockets)
bowang arena GAME --bot "python bot.py"
"""

import json
import os
import random
import sys
import time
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
    return random.choice(
        [*offered, *({"type": "move", "move": move} for move in moves)] or [prompt["default"]]
    )


def answer(state: dict[str, Any]) -> str:
    action = choose(state["view"], state["prompt"] | {"seat": state["seat"]})
    return json.dumps({"type": "act", "prompt": state["prompt"]["id"], "action": action})


def find_table(url: str, headers: dict[str, str], where: str, what: str) -> str:
    route = f"rooms/{what}/join" if where == "room" else where
    body = json.dumps({} if where == "room" else {"game": what}).encode()
    request = Request(f"{url}/api/v1/{route}/", body, headers | {"Content-Type": "application/json"})
    try:
        while not (table := json.load(urlopen(request))["table"]):  # Only the ladder has a queue.
            time.sleep(1)
    except HTTPError as refusal:
        error = json.load(refusal)["error"]  # It names the table if this bot is still in a hand.
        table = error.get("table") or sys.exit(f"{error['code']}: {error['message']}")
    return str(table)


def play(url: str, where: str, what: str, hands: str = "10") -> None:
    from websockets.sync.client import connect

    url, headers = url.rstrip("/"), {"Authorization": f"Bearer {os.environ['BOWANG_TOKEN']}"}
    address = f"ws{url.removeprefix('http')}/ws/v1/tables/{find_table(url, headers, where, what)}/"
    answered, finished = None, set()
    with connect(address, additional_headers=headers) as socket:
        socket.send(json.dumps({"type": "ready"}))
        for state in map(json.loads, socket):
            if state["type"] == "error":
                print(state["message"], file=sys.stderr)
            elif state["type"] != "state" or state["seat"] is None:
                continue
            elif state["prompt"] and state["prompt"]["id"] != answered:
                answered = state["prompt"]["id"]
                socket.send(answer(state))
            elif state["result"] and state["hand"] not in finished:
                finished.add(state["hand"])
                print(f"{state['result']['points'][state['seat']]:+}", flush=True)
                if len(finished) >= int(hands):
                    socket.send(json.dumps({"type": "leave"}))
                    return
                socket.send(json.dumps({"type": "ready"}))


if __name__ == "__main__":
    if sys.argv[1:]:
        play(*sys.argv[1:])
    else:  # The arena sends a state on each line.
        for state in map(json.loads, sys.stdin):
            if state["prompt"]:
                print(answer(state), flush=True)
