"""What each release recorded of itself. A folder of `releases/` is never changed once its release is out."""

import json
import lzma
import tomllib
from pathlib import Path

from tests.support.hall import ROOT

FOLDER = Path(__file__).with_name("releases")
RELEASES = sorted(path.name for path in FOLDER.glob("[0-9]*"))
CURRENT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]


def load(release, name):
    raw = (FOLDER / release / name).read_bytes()
    return json.loads(lzma.decompress(raw) if name.endswith(".xz") else raw)


def having(name, key):
    """The releases whose file has that key, as a later release records more."""
    return [release for release in RELEASES if key in load(release, name)]


def save(path, value):
    if path.suffix == ".xz":
        path.write_bytes(lzma.compress(json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()))
    else:
        path.write_text(json.dumps(value, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
