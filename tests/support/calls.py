"""Asks a game's calls.js, under Node, what its players say."""

import json
import shutil
import subprocess

import pytest

from tests.support.hall import ROOT

needs_node = pytest.mark.skipif(not shutil.which("node"), reason="needs Node")


def calls_of(folder, seen):
    """The calls for each (event, view). Each must be declared, and have a clip in both voices."""
    asked = json.dumps({"folder": folder, "seen": seen}).encode()
    told = json.loads(subprocess.check_output(["node", ROOT / "tests/static/support/calls.js"], input=asked))
    assert {words for calls in told["calls"] for _seat, words in calls} <= set(told["words"])
    manifest = json.loads((ROOT / f"static/voices/{told['pack']}.json").read_bytes())
    for voice in ("man", "woman"):
        missing = set(told["words"]) - {clip["words"] for clip in manifest[voice]}
        assert not missing, f"Run scripts/record_voices.py for {missing}."
    return told["calls"]
