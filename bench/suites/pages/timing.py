"""Time the same pages in two halls in turn, through Django's whole stack, in one process."""

import shutil
import time
from pathlib import Path
from statistics import median
from typing import Any

from django.db import connection
from django.test import Client
from django.urls import reverse

from accounts.models import User
from bench.spread import spread
from bench.suites.pages import past
from bowang.core.http import paging
from bowang.server import startup
from games.tables.models import HandRecord, Head, Participant
from wallet.models import Entry, Grant

_RUNS = 5
_REQUESTS_A_RUN = 12


class Hall:
    def __init__(self, empty: Path, hands: int) -> None:
        self.file = shutil.copy(empty, empty.with_name(f"{hands}.sqlite3"))
        self._open()
        past.fill(hands)
        self.browser = Client()
        self.browser.force_login(User.objects.get(pk=past.VIEWER))
        entries, parts = (
            Entry.objects.filter(account=past.VIEWER),
            Participant.objects.filter(user=past.VIEWER),
        )
        self.counts = {
            "entries": Entry.objects.count(),
            "hands": HandRecord.objects.count(),
            "tables": Head.objects.count(),
            "users": User.objects.count(),
            "grants": Grant.objects.count(),
            "own_entries": entries.count(),
            "own_hands": parts.count(),
        }
        statement, history = reverse("statement"), reverse("history")
        self.pages = {
            "lobby": reverse("lobby"),
            "statement": statement,
            "statement_halfway": f"{statement}?before={self.counts['entries'] // 2}",
            "history": history,
            "history_halfway": f"{history}?before={Participant.objects.count() // 2}",
            "history_of_a_game": f"{history}?game={past.RARE_GAME}",
        }

    def milliseconds(self, page: str) -> float:
        """With a new connection, as each of a hall's requests has."""
        self._open()
        began = time.perf_counter()
        response = self.browser.get(self.pages[page])
        taken = time.perf_counter() - began
        lines = response.content.count(b"<time ")
        if response.status_code != 200 or (page != "lobby" and lines != paging.SIZE):
            raise RuntimeError(f"{self.pages[page]} answered {response.status_code} with {lines} lines")
        return taken * 1000

    def _open(self) -> None:
        connection.close()
        connection.settings_dict["NAME"] = self.file


def compare(home: Path, hands: int = 100_000) -> dict[str, Any]:
    startup.migrate()
    connection.close()
    small, large = (Hall(home / "hall.sqlite3", size) for size in (hands // 10, hands))
    runs: dict[str, list[tuple[float, float]]] = {page: [] for page in small.pages}
    for _run in range(_RUNS):
        for page, results in runs.items():
            results.append(_run_once(page, small, large))
    pages = {
        page: {
            "ratio": spread([slow / quick for quick, slow in results], 2),
            "small_ms": spread([quick for quick, _slow in results], 2),
            "large_ms": spread([slow for _quick, slow in results], 2),
        }
        for page, results in runs.items()
    }
    ratios = {page: figures["ratio"]["median"] for page, figures in pages.items()}
    return ratios | {"runs": _RUNS, "halls": {"small": small.counts, "large": large.counts}, "pages": pages}


def _run_once(page: str, small: Hall, large: Hall) -> tuple[float, float]:
    """Each hall's median. They take turns to go first."""
    times: dict[Hall, list[float]] = {small: [], large: []}
    for turn in range(_REQUESTS_A_RUN):
        for hall in (large, small) if turn % 2 else (small, large):
            times[hall].append(hall.milliseconds(page))
    return median(times[small]), median(times[large])
