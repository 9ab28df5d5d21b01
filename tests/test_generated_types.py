"""The generator of the scripts' types, and the run-time check that holds real frames to the same types."""

from enum import StrEnum
from types import ModuleType
from typing import Annotated, Any, Literal, NotRequired, TypedDict

import pytest

from scripts import generate_types
from tests.support import payloads


class Phase(StrEnum):
    BID = "bid"
    PLAY = "play"


class Player(TypedDict):
    cards: list[str | None]


class View(TypedDict):
    type: Literal["view"]
    phase: Phase
    players: dict[int, Player]
    last: Annotated[list[Any], tuple[str, int]]
    hint: NotRequired[tuple[int, *tuple[str, ...]]]


VIEW = {"type": "view", "phase": Phase.BID, "players": {0: {"cards": ["As", None]}}, "last": ["bid", 2]}


def declared(**names):
    module = ModuleType("example")
    vars(module).update(names)
    return generate_types.Declarations(module).text()


def test_a_type_is_declared_with_all_that_it_refers_to():
    assert declared(View=View, Seen=View | None).split("\n\n")[1:] == [
        "export type View = {\n"
        '  type: "view";\n'
        "  phase: Phase;\n"
        "  players: Record<string, Player>;\n"
        "  last: [string, number];\n"
        "  hint?: [number, ...string[]];\n"
        "};",
        'export type Phase = "bid" | "play";',
        "export type Player = {\n  cards: (string | null)[];\n};",
        "export type Seen = View | null;\n",
    ]


def test_two_types_of_one_name_stay_apart():
    own = TypedDict("Player", {"name": str})  # noqa: UP013
    assert "players: Record<string, BasePlayer>;" in declared(Player=own, View=View)


def test_a_type_that_json_lacks_is_refused():
    with pytest.raises(SystemExit, match="has no form in JSON"):
        declared(Cards=list[bytes])


def test_the_check_names_a_stale_file_and_writing_mends_it(tmp_path, monkeypatch):
    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["generate_types.py", *arguments])
        generate_types.main()

    monkeypatch.setattr(generate_types, "TARGET", tmp_path)
    run()
    (tmp_path / "wallet.d.ts").write_text("edited")
    (tmp_path / "orphan.d.ts").write_text("left over")
    with pytest.raises(SystemExit, match=r"Out of date: orphan\.d\.ts, wallet\.d\.ts\."):
        run("--check")
    run()
    run("--check")


@pytest.mark.parametrize(
    "spoiled",
    [
        {"extra": 1},
        {"players": {0: {"cards": []}, 1: {}}},
        {"players": {0: {"cards": ["As", 1]}}},
        {"last": ["bid", "2"]},
    ],
)
def test_a_value_that_does_not_fit_its_type_fails(spoiled):
    payloads.check(VIEW, View)
    with pytest.raises(pytest.fail.Exception):
        payloads.check(VIEW | spoiled, View)
