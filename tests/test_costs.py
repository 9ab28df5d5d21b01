"""No route or frame can be made to cost much, and those that do cost much are limited.

A new route joins through its rule in tests/support/routes, and its fields are found as it reads them.
"""

import ast
import inspect
import json
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from functools import partial
from unittest import mock

import pytest
from django.contrib import admin
from django.contrib.auth.hashers import MD5PasswordHasher
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.http import QueryDict
from django.urls import reverse
from rest_framework.fields import Field

from bowang.core.errors import Refusal
from bowang.core.limits import Limit
from bowang.office import gate
from bowang.server import request_heads
from bowang.server.daphne import body_limit
from games.registry import GAMES
from games.rules.contract import Illegal
from games.tables.engine import machine
from games.tables.live import chat, client_frames
from games.tables.live import room_frames as room_requests
from tests.support import costs
from tests.support.routes.world import World
from tests.test_routes import RULES, Walker, rolled_back

pytestmark = pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume asynchronous")

MOST_CALLS = 150_000
"""Over twice the lobby. A route that does more must have a rate limit."""
MANY = {"many names": {str(name): "x" for name in range(4000)}}


@pytest.fixture
def walker(guest, drive, settings):
    settings.BOWANG_PACE = 0
    return Walker(World(guest, drive))


def usable_rules():
    return [(key, rule) for key, rule in RULES.items() if rule.who]


def request(walker, key, rule, who=None, **changes):
    method, route = key.split(" ")
    who = who or ("owner" if "owner" in rule.who else "stranger")
    with rolled_back() if rule.in_transaction else nullcontext():
        if rule.prepare:
            rule.prepare(walker.world, walker.world.people[who])
        status = walker.visit(route, method, rule.send | changes, who).reply.status_code
    assert status != 500, key


@contextmanager
def watching(owner, name):
    """Yields the calls of a method, which still does its work."""
    calls, method = [], getattr(owner, name)

    def noting(*arguments, **named):
        calls.append(arguments)
        return method(*arguments, **named)

    with mock.patch.object(owner, name, noting):
        yield calls


def fields_read(job):
    with ExitStack() as stack:
        asked = [stack.enter_context(watching(QueryDict, name)) for name in ("__getitem__", "getlist")]
        serialized = stack.enter_context(watching(Field, "validate_empty_values"))
        job()
    names = {call[1] for each in asked for call in each} | {call[0].field_name for call in serialized}
    return names - {None, ""}


def largest_values(key):
    """Short enough to pass a field's own check, and as long as a request can carry."""
    is_query = key.startswith("GET")
    values = {
        "200 ligatures": "ﷺ" * 200,
        "digits": "1" * (request_heads.LONGEST_ADDRESS if is_query else 65_000),
        "accents": costs.ACCENTS * (request_heads.LONGEST_ADDRESS // 4 if is_query else 5000),
    }
    return values | MANY if not is_query and key.split(" ")[1].startswith(("api/", "judge/")) else values


@pytest.mark.slow
@pytest.mark.timeout(420)
def test_no_field_of_any_route_can_cost_many_ordinary_requests(walker):
    page = costs.usual(partial(request, walker, "GET account/", RULES["GET account/"]))
    faults, tried = [], set()
    # The calls are the same on both databases, but PostgreSQL refuses more values.
    is_counted = connection.vendor == "sqlite"
    for key, rule in usable_rules():
        send = partial(request, walker, key, rule)
        # Every page and every route of the API reads these alike.
        fields = (fields_read(send) | set(rule.send)) - ({"format", "csrfmiddlewaretoken"} & tried)
        ordinary = fields and is_counted and max(page, costs.measure(send))
        for field in sorted(fields):
            tried.add(field)
            for name, value in largest_values(key).items():
                if not is_counted:
                    send(**{field: value})
                elif costs.is_dear(partial(send, **{field: value}), ordinary):
                    faults.append(f"{key}: {field} filled with {name}")
    assert not faults, "\n".join(faults)
    assert {"nickname", "options", "q", "selected"} <= tried


def test_no_search_in_the_back_office_can_cost_many_ordinary_ones(walker, office):
    client, faults = office(), []
    searched = [model._meta for model, page in admin.site._registry.items() if page.search_fields]
    for meta in searched:
        search = partial(client.get, reverse(f"admin:{meta.app_label}_{meta.model_name}_changelist"))
        ordinary = costs.usual(partial(search, {"q": "uncle"}))
        for name, value in costs.filled(request_heads.LONGEST_ADDRESS).items():
            if costs.is_dear(partial(search, {"q": value}), ordinary):
                faults.append(f"{meta.label}: {name}")
    assert searched
    assert not faults, "\n".join(faults)


@pytest.mark.slow
def test_every_route_that_computes_or_hashes_has_a_rate_limit(walker):
    unlimited, hashing = [], set()
    for key, rule in usable_rules():
        # A password is often optional, and a refusal may come only after hashing it.
        changes = {} if "password" in rule.send else {"password": "a long password"}
        send = partial(request, walker, key, rule, "owner", **changes)
        with watching(Limit, "spend") as spent, watching(MD5PasswordHasher, "encode") as hashed:
            # The first request may fill a cache.
            is_heavy = all(costs.calls(send) > MOST_CALLS for _run in range(2))
        if hashed:
            hashing.add(key)
        if not spent and (hashed or is_heavy):
            unlimited.append(key)
    assert not unlimited, "\n".join(unlimited)
    assert "POST api/v1/tokens/" in hashing


def test_uploads_and_exports_in_the_back_office_share_a_rate_limit(office, clock):
    client = office()
    upload, export = body_limit.BILL_UPLOAD.decode(), reverse("admin:wallet_order_export")
    for _file in range(gate.FILES.most - 1):
        gate.FILES.spend(client.user.pk)
    assert [client.get(export).status_code for _file in range(2)] == [200, 429]
    assert client.post(upload, {"file": SimpleUploadedFile("bill.csv", b"1")}).status_code == 429
    assert client.get(upload).status_code == 200


def frames_understood():
    """Each type of frame, with its fields, from the `case` patterns that read them."""
    for module in (client_frames, room_requests):
        for node in ast.walk(ast.parse(inspect.getsource(module))):
            if isinstance(node, ast.MatchMapping):
                fields = dict(zip((key.value for key in node.keys), node.patterns, strict=True))
                if isinstance(kind := fields.pop("type", None), ast.MatchValue):
                    yield kind.value.value, list(fields)


def fitting_a_frame():
    room = client_frames.LARGEST_FRAME - 200
    lists = {"cards": ["3s"] * (room // 6), "numbers": [1] * (room // 3), "lists": [[]] * (room // 4)}
    names = {str(name): 1 for name in range(room // 10)}
    return costs.filled(room // 3) | lists | {"names": names, "a number": int("9" * room)}


def judged(table, seat, frame):
    """What a socket does with a frame before it commits anything."""
    with suppress(Refusal, Illegal):
        read = client_frames.parse(frame)
        if read["type"] == "say":
            chat._words(table, read)
        else:
            machine.apply_all(
                table, client_frames.judge(table, table.seats[seat].user, read), table.changed_at
            )


@pytest.mark.parametrize("game", GAMES)
def test_no_frame_can_cost_many_ordinary_ones(game, drive):
    driver = drive(GAMES[game].listing.game.min_seats, game=game, kind="room").deal()
    seat = driver.until_prompt()
    table, state = driver.table, driver.frame(seat)
    action = GAMES[game].bot(state["view"], seat, state["prompt"])
    ids = {"prompt": state["prompt"]["id"], "hand": table.hand.id, "action": action}
    # An ordinary move, with the reading of its table.
    ordinary = costs.usual(lambda: judged(driver.table, seat, json.dumps(ids | {"type": "act"})))
    optional = [("ready", ["entropy", "buy_in", "wishes"]), ("say", ["text", "phrase", "emoji"])]
    faults = []
    for name, value in fitting_a_frame().items():
        frames = [
            ids | {"type": kind, field: value}
            for kind, fields in [*frames_understood(), *optional]
            for field in fields
        ]
        frames += [ids | {"type": "act", "action": action | {field: value}} for field in {*action, "cards"}]
        for frame in frames:
            if costs.is_dear(partial(judged, table, seat, json.dumps(frame, ensure_ascii=False)), ordinary):
                faults.append(f"{frame['type']} with {name}")
    assert not faults, "\n".join(faults)
