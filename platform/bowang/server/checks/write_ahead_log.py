"""Find commits that SQLite's write-ahead log has lost. `database_file` calls this before SQLite opens it.

After a kill or a power cut, the latest commits are only in the `-wal` file. SQLite reads that up to its first
bad frame and drops the rest in silence, as it must for a commit that was cut short. The layouts of the log
and of its index, the `-shm` file, are at https://www.sqlite.org/walformat.html.
"""

import struct
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

_BYTE_ORDERS = {b"\x37\x7f\x06\x82": "<", b"\x37\x7f\x06\x83": ">"}
_HEADER = 32
_FRAME_HEADER = 24
_INDEX_HEADER = 100
"""A running hall locks bytes from 120 on, and Windows refuses to read a locked byte."""


class _Frame(NamedTuple):
    is_sound: bool
    ends_a_commit: bool


def has_lost_commits(log: Path, index: Path) -> bool:
    """Closing the index drops a process's locks on it, so this one must have no connection open."""

    def both() -> tuple[bytes, bytes]:
        return _read(index, _INDEX_HEADER), _read(log)

    if not _seems_so(*both()):
        return False
    # A hall that runs may have been writing between the reads.
    before = both()
    return _seems_so(*before) and before == both()


def _read(path: Path, most: int = -1) -> bytes:
    try:
        with path.open("rb", buffering=0) as file:
            return file.read(most)
    except FileNotFoundError:
        return b""


def _seems_so(index: bytes, log: bytes) -> bool:
    needed, index_salt = _not_yet_in_database(index)
    order, salt = _BYTE_ORDERS.get(log[:4]), log[16:24]
    if len(log) < _HEADER or not order or _checksum(order, bytes(8), log[:24]) != log[24:32]:
        # The header reaches the disk before any frame does.
        return needed > 0 or len(log) > _HEADER
    frames = _frames(log, order)
    sound = next((number for number, frame in enumerate(frames) if not frame.is_sound), len(frames))
    if salt == index_salt and sound < needed:
        return True
    # Only the last commit can have been cut short: nothing is written after one until it is on the disk.
    return any(frame.ends_a_commit and after.is_sound for frame, after in pairwise(frames[sound:]))


def _not_yet_in_database(index: bytes) -> tuple[int, bytes]:
    """How many frames the log had, unless all had been copied to the database; and their salt."""
    # A sound index has its header twice.
    if len(index) < _INDEX_HEADER or index[:48] != index[48:96] or index[:4] != struct.pack("=I", 3007000):
        return 0, b""
    (written,), (copied,) = struct.unpack_from("=I", index, 16), struct.unpack_from("=I", index, 96)
    return (written if written > copied else 0), index[32:40]


def _frames(log: bytes, order: str) -> list[_Frame]:
    size = _FRAME_HEADER + int.from_bytes(log[8:12])
    frames, previous = [], log[24:32]
    for start in range(_HEADER, len(log) - size + 1, size):
        frame = log[start : start + size]
        # The file is used over again, and frames from its earlier rounds have another salt.
        is_current = frame[8:16] == log[16:24]
        is_sound = is_current and _checksum(order, previous, frame[:8] + frame[24:]) == frame[16:24]
        frames.append(_Frame(is_sound, is_current and any(frame[4:8])))
        previous = frame[16:24]
    return frames


def _checksum(order: str, previous: bytes, data: bytes) -> bytes:
    first, second = struct.unpack(">II", previous)
    for one, other in struct.iter_unpack(f"{order}II", data):
        first = (first + one + second) & 0xFFFFFFFF
        second = (second + other + first) & 0xFFFFFFFF
    return struct.pack(">II", first, second)
