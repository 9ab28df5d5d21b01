"""Copy and compress the static files into the data folder. `serve` calls this; templates use the storage."""

import hashlib
import os
import shutil
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.files.base import ContentFile
from django.core.management import call_command
from filelock import FileLock
from servestatic.storage import CompressedStaticFilesStorage

from bowang.server.static_files import joining, style_sheets

KEPT_VERSIONS = 3
"""A tab that was opened before an upgrade goes on fetching the files that it began with."""
_CHECKSUM = ".checksum"
# The browsable API is off.
_IGNORED = [".*", "*~", "rest_framework"]


class Storage(CompressedStaticFilesStorage):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(location=folder(), base_url=f"{settings.STATIC_URL}{version()}/")
        self.url = lru_cache(maxsize=2000)(super().url)

    def save(self, name: str, content: Any, max_length: int | None = None) -> str:
        if name.endswith(".css"):
            content = ContentFile(style_sheets.whole(Path(name).as_posix()).encode())
        return str(super().save(name, content, max_length))

    def post_process(self, paths: Mapping[str, Any], **options: Any) -> Iterator[Any]:
        for name, text in joining.files().items():
            Path(self.path(name)).write_text(text, encoding="utf-8", newline="\n")
        yield from super().post_process(dict.fromkeys([*paths, *joining.files()]), **options)


@cache
def version() -> str:
    """A hash of the files' names and contents, so every node of a release has the same."""
    sources: dict[str, str] = {}
    for finder in finders.get_finders():
        for name, storage in finder.list(_IGNORED):
            sources.setdefault(Path(name).as_posix(), storage.path(name))
    return _digest(sources)[:12]


def folder() -> Path:
    return Path(settings.STATIC_ROOT, version())


def collect() -> None:
    """Does nothing if the folder is whole. One that is damaged, or that a kill cut short, is made afresh."""
    root, mark = folder().parent, folder() / _CHECKSUM
    root.mkdir(exist_ok=True)
    with FileLock(root / ".lock"):
        if not (mark.exists() and mark.read_bytes() == _checksum()):
            shutil.rmtree(folder(), ignore_errors=True)
            call_command("collectstatic", interactive=False, ignore_patterns=_IGNORED, verbosity=0)
            mark.write_bytes(_checksum())
        folder().touch()
        others = [each for each in root.iterdir() if each.is_dir() and each != folder()]
        for old in sorted(others, key=lambda each: each.stat().st_mtime, reverse=True)[KEPT_VERSIONS - 1 :]:
            shutil.rmtree(old)


def _checksum() -> bytes:
    top = str(folder())
    paths = (f"{parent}/{name}" for parent, _, names in os.walk(top) for name in names if name != _CHECKSUM)
    return _digest({path.removeprefix(top): path for path in paths}).encode()


def _digest(paths_by_name: Mapping[str, str]) -> str:
    digest = hashlib.sha256()
    for name, path in sorted(paths_by_name.items()):
        content = Path(path).read_bytes()
        digest.update(b"%s\0%d\0%s" % (os.fsencode(name), len(content), content))
    return digest.hexdigest()
