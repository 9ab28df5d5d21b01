"""Every route and socket, tried by five people. A new one needs a rule in tests/support/routes."""

import json
import re
from contextlib import contextmanager, nullcontext

import pytest
from channels.testing import WebsocketCommunicator
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.core.cache import cache
from django.db import connection, transaction
from django.test import Client
from django.urls import get_resolver, resolve

import bowang.server.socket_routes
from bowang.asgi import application
from bowang.core.db.database import in_thread
from bowang.core.realtime.node import Node
from tests.support.routes import (
    api,
    bot_accounts,
    carrying,
    club_pages,
    clubs,
    coaching,
    pages,
    progress,
    push_and_insights,
    puzzles,
    records,
    room_presets,
    sockets,
    tournament_pages,
    tournaments,
)
from tests.support.routes.rules import ARGUMENTS, DESCRIPTION, SIGNED_IN, Visit
from tests.support.routes.world import CLUB_SECRETS, SECRETS, World

RULES = pages.RULES | api.RULES | carrying.RULES | coaching.RULES | clubs.RULES | room_presets.RULES
RULES |= club_pages.RULES | tournaments.RULES | tournament_pages.RULES
RULES |= progress.RULES | push_and_insights.RULES | puzzles.RULES
RULES |= bot_accounts.RULES
RULES |= records.RULES
METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]
PASSING = {"accounts_connection", "core_lease", "django_session"}
PLACEHOLDERS = {"uuid": "00000000-0000-0000-0000-000000000000"}


@pytest.fixture
def world(guest, drive, settings):
    settings.BOWANG_PACE = 0
    return World(guest, drive)


@pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume asynchronous")
@pytest.mark.timeout(600)
@pytest.mark.slow
def test_every_route_lets_in_whom_its_rule_says_and_nobody_else(world):
    walker, faults, unused = Walker(world), [], set(RULES)
    for route in routes(get_resolver().url_patterns):
        for method, rule in walker.rules_of(route):
            unused.discard(f"{method} {route}")
            if rule is None:
                faults.append(f"{method} /{route} has no rule")
                continue
            for who in world.people:
                found = walker.faults(route, method, rule, who)
                faults += [f"{method} /{route} as {who}: {fault}" for fault in found]
    faults += [f"{key} is a rule without a route" for key in sorted(unused)]
    assert not faults, "\n".join(faults)


async def test_every_socket_lets_in_whom_its_rule_says_and_nobody_else(world):
    assert set(routes(bowang.server.socket_routes.urlpatterns)) == set(sockets.RULES)
    Node.current()._heartbeat.cancel()
    await Node.current().renew()
    for route, rule in sockets.RULES.items():
        for who in world.people:
            for headers in handshakes(world, who):
                before = await in_thread(contents)
                socket = WebsocketCommunicator(application, address(route, world.words(who)), headers)
                is_open, _code = await socket.connect(20)
                assert is_open == (who in rule.who), (route, who)
                if is_open:
                    frame = await socket.receive_json_from(20)
                    assert rule.worked(who, frame), (route, who, frame)
                    assert not leaks(world, who, json.dumps(frame), rule.reveals), (route, who)
                await socket.disconnect(timeout=20)
                if not is_open:
                    assert socket.output_queue.empty(), (route, who)
                    assert await in_thread(contents) == before, (route, who)


class Walker:
    def __init__(self, world):
        self.world, self.untouched = world, contents()
        # One for all: a client's first request loads the middleware, which is slow.
        self.client = Client()

    def rules_of(self, route):
        """Each method that the route answers, with its rule or None."""
        if route.startswith("admin/"):
            return [(method, pages.BACK_OFFICE) for method in ("GET", "POST")]
        with rolled_back():
            allow = self.visit(route, "TRACE", {}, "owner").reply.headers.get("Allow")
        methods = allow.split(", ") if allow else METHODS
        # A view that takes any method must treat as a GET each one that has no rule of its own.
        get = RULES.get(f"GET {route}")
        takes_any = set(methods) >= set(METHODS)
        implied = dict.fromkeys(methods, get) if takes_any else {"HEAD": get, "OPTIONS": DESCRIPTION}
        return [(method, RULES.get(f"{method} {route}") or implied.get(method)) for method in methods]

    def faults(self, route, method, rule, who):
        with rolled_back() if rule.in_transaction else nullcontext():
            before = self.untouched
            if rule.prepare and (who in SIGNED_IN or who in self.world.club_people):
                rule.prepare(self.world, self.world.everybody[who])
                before = contents()
            with noting_writes() as writes:
                visit = self.visit(route, method, rule.send, who)
            is_let_in, status = who in rule.who, visit.reply.status_code
            found = []
            if is_let_in:
                # A reply to HEAD has no body to prove anything by.
                if status >= 400 or not (method == "HEAD" or rule.worked(visit)):
                    found.append(f"did not work ({status} {visit.location})")
            elif not rule.refused(visit):
                found.append(f"was not refused ({status} {visit.location})")
            # Whoever is sent to sign in is told only the address that they asked for.
            shown = visit.text + visit.location.partition("?next=")[0]
            if leaked := leaks(self.world, who, shown, rule.reveals if is_let_in else None):
                found.append(f"was shown {leaked}")
            is_a_write = method != "GET" and f"{method} {route}" in RULES
            may_write = is_let_in and (is_a_write or rule.polls)
            if writes and not may_write and (after := contents()) != before:
                found.append(f"changed {[table for table in after if after[table] != before[table]]}")
            return found

    def visit(self, route, method, send, who):
        """The API is called with a token, and a page with a cookie."""
        world, client, words = self.world, self.client, self.world.words(who)
        url, headers = address(route, words), {}
        assert resolve(url).route.replace("^", "") == route.replace("^", "")
        cache.clear()
        client.cookies.clear()
        if who in world.tokens and route.startswith("api/"):
            headers["Authorization"] = f"Bearer {world.tokens[who]}"
        elif who in world.cookies:
            client.cookies.load(world.cookies[who])
        data = {key: each.format(**words) if isinstance(each, str) else each for key, each in send.items()}
        if route.startswith(("api/", "judge/")) and method not in ("GET", "HEAD"):
            reply = client.generic(method, url, json.dumps(data), "application/json", headers=headers)
        elif method == "POST" and f"POST {route}" in RULES:
            reply = client.post(url, data)
        else:
            reply = client.generic(method, url, headers=headers, query_params=data)
        return Visit(world, who, words, client, reply, b"".join(reply).decode())


def routes(patterns, prefix=""):
    for each in patterns:
        if hasattr(each, "url_patterns"):
            yield from routes(each.url_patterns, prefix + str(each.pattern))
        else:
            yield prefix + str(each.pattern)


def address(route, words):
    """The back-office refuses before it looks anything up, so its addresses need only match."""
    if route.startswith("admin/"):
        route = re.sub(r"\(\?P<\w+>(\w*)[^)]*\)", lambda group: group[1] or "nothing", route)
        route = re.sub(r"<(\w+)[^>]*>", lambda part: PLACEHOLDERS.get(part[1], "1"), route)
        return "/" + re.sub(r"[$^]", "", route)
    filled = re.sub(r"<((?:\w+:)?(\w+))>", lambda part: ARGUMENTS.get(part[1]) or ARGUMENTS[part[2]], route)
    return "/" + filled.format(**words)


def handshakes(world, who):
    site = [(b"host", b"testserver"), (b"origin", b"http://testserver")]
    if who == "anonymous":
        return [site]
    token, cookie = f"Bearer {world.tokens[who]}", world.cookies[who]
    return [[(b"authorization", token.encode())], [*site, (b"cookie", cookie.encode())]]


def leaks(world, who, text, revealed):
    """`revealed` is None for somebody who was refused. The owner's nickname is for the others to see."""
    if who == "owner":
        return []
    hidden = {*SECRETS, *CLUB_SECRETS, *(["owner"] if revealed is None else [])}
    return sorted(name for name in hidden - set(revealed or ()) if world.facts[name] in text)


def contents():
    """Every row, except those that only say who is connected, and sessions that are nobody's."""
    tables = set(connection.introspection.table_names()) - PASSING
    rows = {"sessions": {s.pk for s in Session.objects.all() if SESSION_KEY in s.get_decoded()}}
    with connection.cursor() as cursor:
        for table in sorted(tables):
            cursor.execute(f'SELECT * FROM "{table}"')
            rows[table] = sorted(repr([_plain(value) for value in row]) for row in cursor.fetchall())
    return rows


def _plain(value):
    return bytes(value) if isinstance(value, memoryview) else value


@contextmanager
def noting_writes():
    writes = []

    def note(execute, sql, *rest):
        if not sql.startswith(("SELECT", "SAVEPOINT", "RELEASE")):
            writes.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        yield writes


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
