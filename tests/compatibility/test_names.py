"""Python names, commands, flags, settings and links."""

import io
import json

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.urls import is_valid_path

from games.rules import contract
from tests.compatibility import arena, commands, python_names, variables
from tests.compatibility.covering import Comparison
from tests.compatibility.releases import RELEASES, having, load
from tests.support.hall import BOWANG


@pytest.fixture(params=RELEASES)
def recorded(request):
    return load(request.param, "names.json")


def test_a_game_written_against_the_contract_still_fits(recorded):
    assert list(python_names.breaks(recorded["python"], python_names.describe())) == []


def test_every_command_takes_its_arguments(recorded):
    for name, arguments in recorded["commands"].items():
        assert list(commands.breaks(arguments, commands.arguments(name))) == [], name


def test_the_referee_gives_the_same_verdicts(recorded, tmp_path):
    for kind, case in recorded["judge"].items():
        today = commands.judged(kind, case["lines"], tmp_path)
        assert list(Comparison(loose={"message"}).gaps(case["printed"], today)) == [], kind


@pytest.mark.parametrize("release", RELEASES)
def test_reconciling_prints_the_same_keys(release, database, tmp_path):
    case = load(release, "hall.json.xz")["reconcile"]
    (bill := tmp_path / "bill.csv").write_text(case["bill"], encoding="utf-8")
    call_command("reconcile", "wechat", bill, "--json", stdout=(printed := io.StringIO()))
    assert list(Comparison().gaps(case["printed"], json.loads(printed.getvalue()))) == []


@pytest.mark.slow
def test_the_arena_writes_the_same_lines_and_prints_the_same_report(tmp_path):
    for release in having("names.json", "arena"):
        case = load(release, "names.json")["arena"]
        (folder := tmp_path / release).mkdir()
        today = arena.contest(BOWANG, case["arguments"], folder)
        assert today["report"]["faults"]
        assert today["lines"][-1]["result"]
        assert list(Comparison(loose=arena.LOOSE, growing={"events"}).gaps(case["gave"], today)) == []


def test_every_setting_is_still_read(recorded):
    assert list(variables.breaks(recorded["settings"])) == []


def test_links_that_people_keep_still_lead_somewhere(recorded):
    assert [link for link in recorded["links"] if not is_valid_path(link)] == []
    assert not is_valid_path("/no/such/page/")


def test_a_change_to_the_contract_is_noticed(monkeypatch):
    before = python_names.describe()
    monkeypatch.setattr(contract.Game, "hint", lambda self, state: None, raising=False)
    assert list(python_names.breaks(before, python_names.describe())) == []

    monkeypatch.delattr(contract.Event, "seen_by")
    monkeypatch.setattr(contract.Game, "autoplay", False)
    monkeypatch.setattr(contract.Game, "flee", lambda self, state, seat, why=None: None)
    monkeypatch.setattr(contract.Game.hint, "__isabstractmethod__", True, raising=False)
    monkeypatch.setattr(contract.Illegal, "__init__", lambda self, code, message, status: None)
    assert {line.split(".", 3)[3] for line in python_names.breaks(before, python_names.describe())} == {
        "Event.seen_by is gone",
        "Game.autoplay has another value",
        "Game.flee has another signature",
        "Game.hint must now be supplied",
        "Illegal() has another signature",
    }


def test_a_change_to_a_command_is_noticed():
    before, after = commands.arguments("reconcile"), commands.arguments("reconcile")
    after["--new"] = after["--to"]
    assert list(commands.breaks(before, after)) == []

    del after["--json"]
    after["--from"]["default"] = "2026-01-01"
    after["#1"]["choices"].remove("wechat")
    after["#2"]["required"] = True
    assert set(commands.breaks(before, after)) == {
        "--json is gone",
        "--from has changed",
        "#1 takes fewer values",
        "#2 is now required",
    }


def test_a_change_to_a_setting_is_noticed():
    earlier = {"example": variables.EXAMPLE, "defaults": {"BOWANG_PACE": "2.0", "BOWANG_GONE": ""}}
    assert list(variables.breaks(earlier)) == [
        "BOWANG_PACE has another default",
        "BOWANG_GONE is no longer read",
    ]
    with pytest.raises(ImproperlyConfigured, match="BOWANG_LOG_FORMAT"):
        list(variables.breaks(earlier | {"example": variables.EXAMPLE | {"BOWANG_LOG_FORMAT": "xml"}}))
