"""What a deployment relies on, as far as one process can show it. tests/live/test_nodes.py has the rest."""

import asyncio
import http.client
import json
import logging
import sys
from ipaddress import ip_network

import pytest
from celery import current_app
from django.core.exceptions import ImproperlyConfigured
from django.db import OperationalError, connection
from django.urls import reverse
from prometheus_client.parser import text_string_to_metric_families

from bench.surroundings import spare_port
from bowang.config import environment, logs
from bowang.core.realtime import latency, leases
from bowang.server.daphne import body_limit
from bowang.server.proxies import BehindProxies
from bowang.server.workers import SharedScheduler
from games.tables.models import Head
from wallet.bills import sheets
from wallet.notice_views import LONGEST_NOTICE

TOKEN = "only-for-prometheus"


@pytest.mark.parametrize(
    ("peer", "forwarded", "client", "scheme"),
    [
        ("10.0.5.1", ["203.0.113.9"], "203.0.113.9", "https"),
        ("::ffff:10.0.5.1", ["2001:db8::1"], "2001:db8::1", "https"),
        ("10.0.5.1", ["198.51.100.1, 203.0.113.9", "10.0.5.2"], "203.0.113.9", "https"),
        ("10.0.5.1", ["198.51.100.1, \xff"], "10.0.5.1", "https"),
        ("10.0.5.1", [], "10.0.5.1", "https"),
        ("203.0.113.9", ["10.0.5.1"], "203.0.113.9", "http"),
    ],
)
async def test_only_what_proxies_say_is_believed(peer, forwarded, client, scheme):
    seen = {}

    async def application(scope, receive, send):
        seen.update(scope)

    headers = [(b"x-forwarded-proto", b"https")]
    headers += [(b"x-forwarded-for", each.encode("latin-1")) for each in forwarded]
    scope = {"type": "http", "scheme": "http", "client": (peer, 1), "headers": headers}
    await BehindProxies(application, [ip_network("10.0.5.0/24")])(scope, None, None)
    assert (seen["client"][0], seen["scheme"]) == (client, scheme)


def test_without_a_proxy_nobody_is_believed(hall):
    forged = {"X-Forwarded-For": "203.0.113.9", "X-Forwarded-Proto": "https"}
    reply = hall.request("GET", "/account/sign-in/", forged)
    assert "Strict-Transport-Security" not in reply.headers
    assert "secure" not in reply.headers["Set-Cookie"].lower()
    token = hall.request("POST", "/api/v1/guests/", forged).json()["token"]
    export = hall.request("GET", "/api/v1/me/export/", {"Authorization": f"Bearer {token}"}).text
    assert "127.0.0.1" in export
    assert "203.0.113.9" not in export


def test_djangos_deployment_checks_pass_behind_tls(new_hall):
    done = new_hall(BOWANG_TLS_PROXIES="127.0.0.1").run("check", "--deploy")
    assert done.stdout == "System check identified no issues (0 silenced).\n", done.stderr


@pytest.mark.parametrize(
    ("read", "value"),
    [
        (environment.networks, "0.0.0.0/0"),
        (environment.networks, "10.0.0.1/33"),
        (environment.token, "short"),
        (lambda name: environment.choice(name, "text", "json"), "xml"),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, read, value):
    monkeypatch.setenv("BOWANG_SETTING", value)
    with pytest.raises(ImproperlyConfigured, match="BOWANG_SETTING"):
        read("BOWANG_SETTING")


def test_an_oversized_body_is_refused_before_it_is_sent(hall):
    for path, most in (
        ("/", body_limit.MOST_BYTES),
        (body_limit.BILL_UPLOAD.decode(), body_limit.MOST_BILL_BYTES),
    ):
        web = http.client.HTTPConnection("127.0.0.1", hall.port, timeout=30)
        web.request("POST", path, headers={"Content-Length": str(most + 1), "Expect": "100-continue"})
        reply = web.getresponse()
        assert (reply.status, json.load(reply)["error"]["code"]) == (413, "too_large")


@pytest.mark.parametrize("body", [bytes, lambda size: iter([bytes(size)])], ids=["whole", "chunked"])
def test_a_client_that_sends_it_all_the_same_still_reads_the_refusal(hall, body):
    assert hall.request("POST", "/", content=body(3 * body_limit.MOST_BYTES)).status_code == 413
    assert hall.request("POST", "/", content=body(body_limit.MOST_BYTES)).status_code == 403


def test_the_limits_leave_room_for_a_notice_and_a_bill():
    assert body_limit.BILL_UPLOAD.decode() == reverse("admin:wallet_mismatch_upload")
    assert body_limit.MOST_BILL_BYTES > sheets.MOST_BYTES
    assert body_limit.MOST_BYTES >= LONGEST_NOTICE


def without_the_database():
    def fail(*query):
        raise OperationalError

    return connection.execute_wrapper(fail)


def scrape(client):
    text = client.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).text
    samples = (each for family in text_string_to_metric_families(text) for each in family.samples)
    return {each.labels.get("le", each.name): each.value for each in samples}


def test_health_fails_without_the_database_and_only_mentions_redis(database, client, settings):
    settings.REDIS_URL = f"redis://127.0.0.1:{spare_port()}/0"
    reply = client.get("/healthz")
    assert (reply.status_code, reply.json()) == (200, {"status": "no redis"})
    with without_the_database():
        assert client.get("/healthz").status_code == 503


def test_metrics_need_their_token(database, client, settings):
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404
    settings.BOWANG_METRICS_TOKEN = TOKEN
    for wrong in ("", TOKEN, "Bearer ", f"Bearer {TOKEN}x", "Bearer \xff"):
        assert client.get("/metrics", headers={"Authorization": wrong}).status_code == 401


def test_metrics_show_a_backlog_and_outlive_the_database(drive, clock, client, settings, monkeypatch):
    settings.BOWANG_METRICS_TOKEN = TOKEN
    monkeypatch.setattr(latency, "moves", latency.Latency())
    monkeypatch.setattr(latency, "perf_counter", lambda: 0.02)
    latency.moves.observe_since(0)
    drive()
    Head.objects.update(deadline=clock.ms)
    leases.renew("node")

    figures = scrape(client)
    assert [figures[bound] for bound in ("0.01", "0.025", "+Inf")] == [0, 1, 1]
    assert (figures["bowang_overdue_deadlines"], figures["bowang_live_nodes"]) == (0, 1)
    clock.advance(7)
    figures = scrape(client)
    assert (figures["bowang_overdue_deadlines"], figures["bowang_live_nodes"]) == (1, 0)
    with without_the_database():
        figures = scrape(client)
    assert (figures["bowang_database_up"], figures["bowang_move_seconds_sum"]) == (0, 0.02)


def test_a_period_belongs_to_the_first_scheduler_that_reaches_it(database, clock, monkeypatch):
    sent = []
    monkeypatch.setattr(SharedScheduler, "apply_async", lambda self, entry, **_: sent.append(self))
    first, second = SharedScheduler(current_app), SharedScheduler(current_app)
    for order in ((first, second), (second, first)):
        for scheduler in order:
            scheduler.apply_entry(scheduler.schedule["tables.prune_talk"])
            clock.advance(300)
    assert sent == [first, second]


def logged(formatter, text):
    try:
        raise ValueError(text)
    except ValueError:
        record = logging.LogRecord("hall", logging.ERROR, "", 0, "Said %s", (text,), sys.exc_info())
    return formatter(["the-secret-key"]).format(record)


def test_a_players_text_cannot_pass_for_a_record():
    text = '你好"}\n2026-01-01 ERROR forged\r\x1b[2J\u2028\ud800'
    [line] = logged(logs.Json, text).encode().splitlines()
    assert json.loads(line)["message"] == f"Said {text}"
    assert text in json.loads(line)["traceback"]
    head, *traceback = logged(logs.Text, text).splitlines()
    assert "你好" in head
    assert all(line.startswith("  ") and "\x1b" not in line for line in traceback)


@pytest.mark.parametrize(("error", "records"), [(asyncio.CancelledError, 0), (ValueError, 1)])
async def test_a_request_cancelled_by_its_client_is_not_logged_as_a_fault(caplog, error, records):
    unread = asyncio.get_running_loop().create_future()
    unread.set_exception(error())
    del unread
    assert len(caplog.records) == records


@pytest.mark.parametrize("formatter", [logs.Json, logs.Text])
@pytest.mark.parametrize(
    "text",
    [
        "the-secret-key",
        "redis://:secret@cache/0",
        "Bearer secret",
        "/account/first-admin/admin.1.secret/",
        "/account/carry/secret/",
    ],
)
def test_the_log_shows_no_secret(formatter, text):
    line = logged(formatter, text)
    assert "secret" not in line
    assert line.count("[hidden]") == 2
