"""The views of `/healthz` and `/metrics`, for a load balancer and Prometheus."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from typing import Any

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.urls import path
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from prometheus_client import CollectorRegistry, Gauge, ProcessCollector
from prometheus_client.core import GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.exposition import choose_encoder
from prometheus_client.registry import Collector
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from bowang.core import clock
from bowang.core.db import corruption, maintenance
from bowang.core.models import Lease
from bowang.core.realtime import latency, leases
from games.tables.models import HandRecord, Head

# The sweep runs each second, so a deadline that is later than this has been passed over.
_OVERDUE_MS = 2000

_registry = CollectorRegistry()
_sockets = Gauge("bowang_sockets", "Open WebSockets on this node.", registry=_registry)


class CountingSockets:
    def __init__(self, application: Any) -> None:
        self._application = application

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        with _sockets.track_inprogress():
            await self._application(scope, receive, send)


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """All nodes share Redis, so failing without it would close a hall whose moves can still be saved."""
    try:
        maintenance.has_rows(Lease._meta.db_table)
    except DatabaseError:
        if not corruption.met.is_set():
            return JsonResponse({"status": "no database"}, status=503)
    if corruption.met.is_set():
        return JsonResponse({"status": "damaged database"}, status=503)
    return JsonResponse({"status": "no redis" if settings.REDIS_URL and not _redis_is_up() else "ok"})


@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    if not settings.BOWANG_METRICS_TOKEN:
        raise Http404
    scheme, _space, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not constant_time_compare(token, settings.BOWANG_METRICS_TOKEN):
        return HttpResponse(status=401, headers={"WWW-Authenticate": "Bearer"})
    encode, content_type = choose_encoder("text/plain")
    return HttpResponse(encode(_registry), content_type=content_type)


class _Hall(Collector):
    def collect(self) -> Iterator[Metric]:
        moves = latency.moves
        yield HistogramMetricFamily(
            "bowang_move_seconds",
            "From judging a player's move on this node to its being saved.",
            buckets=list(zip([*map(str, latency.BOUNDS), "+Inf"], accumulate(moves.counts), strict=True)),
            sum_value=moves.seconds,
        )
        if settings.REDIS_URL:
            yield GaugeMetricFamily("bowang_redis_up", "Whether Redis answers.", _redis_is_up())
        try:
            gauges = _from_the_database()
        except DatabaseError:
            gauges = []
        is_up = bool(gauges) and not corruption.met.is_set()
        yield GaugeMetricFamily("bowang_database_up", "Whether the database answers, and seems sound.", is_up)
        yield from gauges


def _from_the_database() -> list[Metric]:
    overdue = Head.objects.filter(deadline__lte=clock.now_ms() - _OVERDUE_MS)
    unsettled = HandRecord.objects.filter(status=HandRecord.Status.UNSETTLED)
    return [
        GaugeMetricFamily("bowang_overdue_deadlines", "Tables over 2 s past a deadline.", overdue.count()),
        GaugeMetricFamily("bowang_unsettled_hands", "Finished hands not yet paid.", unsettled.count()),
        GaugeMetricFamily("bowang_live_nodes", "Web nodes whose lease holds.", leases.alive().count()),
    ]


def _redis_is_up() -> bool:
    try:
        return bool(_redis(settings.REDIS_URL).ping())
    except RedisError:
        return False


@cache
def _redis(url: str) -> Redis:
    """One retry, for a connection that a restart of Redis has left stale."""
    return Redis.from_url(url, socket_connect_timeout=1, socket_timeout=1, retry=Retry(NoBackoff(), 1))


ProcessCollector(registry=_registry)
_registry.register(_Hall())

urlpatterns = [path("healthz", healthz), path("metrics", metrics)]
