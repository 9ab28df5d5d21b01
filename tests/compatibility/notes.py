"""Noting what the sample hall answers, for `visiting.differences` to ask again."""

from tests.compatibility.visiting import ask
from tests.support.hall import Client, eventually

PASSWORD = "only for tests, never a real password"


def note(hall, token, request, body=None, only=None, without=()):
    """`only` names the reply's fields to keep, and `without` those to leave out at any depth."""
    asked = {"token": token, "request": request, "body": body}
    status, reply = ask(hall, **asked)
    reply = {key: reply[key] for key in only} if only else reply
    return asked | {"status": status, "reply": _without(reply, without)}


def reads(player, *paths, **kept):
    notes = [note(player.hall, token_of(player), f"GET /api/v1/{path}", **kept) for path in paths]
    assert all(each["status"] == 200 for each in notes), notes
    return notes


def on_the_day(notes):
    """These are asked again only of a hall whose clock shows the day of the recording."""
    return [each | {"dated": True} for each in notes]


def wallet(player):
    eventually(lambda: not player.api("GET", "wallet/")["held"])
    return reads(player, "wallet/")[0]


def token_of(player):
    return player.headers["Authorization"].removeprefix("Bearer ")


def register(hall, name):
    reply = hall.request("POST", "/api/v1/accounts/", json={"username": name, "password": PASSWORD})
    player = Client(hall, reply.raise_for_status().json()["token"])
    player.number = player.api("PATCH", "me/", nickname=f"测试 {name}")["id"]
    return player


def _without(value, names):
    if isinstance(value, dict):
        return {name: _without(part, names) for name, part in value.items() if name not in names}
    return [_without(item, names) for item in value] if isinstance(value, list) else value
