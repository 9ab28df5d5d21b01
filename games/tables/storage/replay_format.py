"""The stored replay: what each viewer saw at each step of a hand. Reading one runs no rules."""

import json
import zlib
from collections.abc import Iterable, Sequence
from typing import Any

import orjson

from games.rules.contract import Game, Json, Payload
from games.rules.script import Scene

FORMAT = 1


def pack(value: object) -> bytes:
    try:
        text = orjson.dumps(value, option=orjson.OPT_NON_STR_KEYS)
    except orjson.JSONEncodeError:
        # An action can carry what orjson refuses, such as a huge integer, and its hand must still be kept.
        text = json.dumps(value, separators=(",", ":")).encode()
    return zlib.compress(text)


def unpack(packed: bytes | memoryview) -> Any:
    return json.loads(zlib.decompress(packed))


def last_step(views: Sequence[Payload | None], players: Sequence[int]) -> Json:
    """A replay of the last step alone. `views` are each seat's, and then a spectator's."""
    deltas = [[views[seat]] for seat in (*players, -1)]
    return {"format": FORMAT, "viewers": [*players, None], "steps": [[[], [], deltas]]}


def whole(game: Game[Any], steps: Iterable[Scene], players: Sequence[int]) -> Json:
    """Each step is its events, the seats on the clock, and how each viewer's view changed."""
    viewers = [*players, None]
    earlier: list[Any] = [None] * len(viewers)
    stored = []
    for step in steps:
        views = [game.view(step.state, viewer) for viewer in viewers]
        events = [[event.public, dict(event.private)] for event in step.events]
        deltas: list[Any] = [
            {} if old == new else _delta(old, new) for old, new in zip(earlier, views, strict=True)
        ]
        stored.append([events, step.on_clock, deltas])
        earlier = views
    return {"format": FORMAT, "viewers": viewers, "steps": stored}


def track(replay: Json, viewer: int | None) -> list[Json]:
    """One viewer's steps, each with a whole view."""
    assert replay["format"] == FORMAT
    place, view, steps = replay["viewers"].index(viewer), None, []
    for events, on_clock, deltas in replay["steps"]:
        view = _patched(view, deltas[place])
        seen = [public | private.get(str(viewer), {}) for public, private in events]
        steps.append({"view": view, "events": [each for each in seen if each], "on_clock": on_clock})
    return steps


def _delta(old: Any, new: Any) -> Any:
    """`[value]` replaces; `[count, items]` keeps a list's start and adds to it; an object changes parts."""
    if isinstance(new, dict):
        if isinstance(old, dict) and list(old) == list(new):
            return {key: _delta(old[key], item) for key, item in new.items() if old[key] != item}
    elif isinstance(new, list) and isinstance(old, list):
        if len(old) == len(new) and dict in map(type, new):
            return {str(at): _delta(old[at], item) for at, item in enumerate(new) if old[at] != item}
        kept, shared = 0, min(len(old), len(new))
        while kept < shared and old[kept] == new[kept]:
            kept += 1
        return [kept, new[kept:]]
    return [new]


def _patched(old: Any, delta: Any) -> Any:
    if isinstance(delta, list):
        return delta[0] if len(delta) == 1 else old[: delta[0]] + delta[1]
    if not delta:
        return old
    if isinstance(old, list):
        return [_patched(item, delta.get(str(at), {})) for at, item in enumerate(old)]
    return old | {key: _patched(old[key], part) for key, part in delta.items()}
