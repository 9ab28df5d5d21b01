import json
import subprocess
import sys

import pytest

from bowang.management import arena
from tests.support.hall import ROOT


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["go", "--bot", "no-such-program"], "no-such-program is not a program"),
        (["go", "--bot", "'unclosed"], "quotation mark"),
        (["go", "--bot", "easy", "--option", "size=8"], "size must be one of: 19, 13, 9"),
        (["go", "--bot", "easy", "--option", "colour"], "This game has: size"),
        (["go", "--bot", "easy", "--deals", "1"], "from 10 to"),
        (["go", "--bot", "easy", "--seconds", "nan"], "from 0.01 to"),
        (["go", *["--bot", "easy"] * 3], "3 bots for 2 seats"),
        (["go", "--bot", "easy", "--seats", "3"], "go is for 2 seats"),
        (["gomoku", "--bot", "master"], "no outside engine plays gomoku"),
    ],
)
def test_a_mistake_is_named_before_any_hand(arguments, complaint, capsys):
    with pytest.raises(SystemExit, match="2"):
        arena.main(arguments)
    assert complaint in capsys.readouterr().err


@pytest.mark.slow
def test_the_example_bot_plays_with_no_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("BOWANG_HOME", str(tmp_path / "hall"))
    example = f'"{sys.executable}" "{ROOT / "examples/bot.py"}"'
    arguments = ["arena", " Mahjong2", "--bot", example, "--deals", "１０", "--jobs", "2", "--json"]
    output = subprocess.check_output([sys.executable, ROOT / "manage.py", *arguments])
    report = json.loads(output)
    mine, normal = report["bots"]
    assert (report["hands"], report["faults"], normal["name"]) == (20, [], "normal")
    assert mine["points"]["mean"] == -normal["points"]["mean"]
    assert f"1. {example}\n   Points a hand  " in arena._in_words(report)
    assert not (tmp_path / "hall").exists()
