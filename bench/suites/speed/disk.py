"""Measure what a `bench/speed` run wrote, and how quickly this disk flushes."""

import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path

_FLUSHES = 500


def records(home: Path, since_ms: int) -> dict[str, float]:
    """What the run left there, to show what a move brings with it, and that settlements kept up."""
    played = f"tables_logrow WHERE at >= {since_ms} AND json_extract(change, '$.type')"
    with closing(sqlite3.connect(home / "hall.sqlite3")) as database:

        def count(rows: str) -> int:
            return int(database.execute(f"SELECT count(*) FROM {rows}").fetchone()[0])

        return {
            "rows_a_move": count(f"{played} <> 'presence'") / count(f"{played} = 'act'"),
            "hands_paid": count("tables_handrecord WHERE status = 'settled'"),
            "hands_unpaid": count("tables_handrecord WHERE status = 'unsettled'"),
            "hands_without_replay": count("tables_recording WHERE waiting_since IS NOT NULL"),
        }


def flush_times(home: Path) -> dict[str, float]:
    """How long it takes to keep a small commit's pages, with no hall running."""
    milliseconds = []
    with (home / "flushes").open("wb", buffering=0) as file:
        for _flush in range(_FLUSHES):
            began = time.perf_counter()
            file.write(bytes(32_768))
            os.fdatasync(file.fileno())
            milliseconds.append(1000 * (time.perf_counter() - began))
            time.sleep(0.002)
    milliseconds.sort()
    return {"flush_p50_ms": milliseconds[_FLUSHES // 2], "flush_p99_ms": milliseconds[_FLUSHES * 99 // 100]}
