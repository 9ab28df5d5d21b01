"""A person at a terminal reads Chinese above the English, and a script reads the English alone."""

import ast
import errno
import io
import sys
from pathlib import Path

import pytest
from django.core.exceptions import ImproperlyConfigured

import bowang
from bowang import cli
from bowang.core import console
from bowang.management.base import HallCommand


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_every_phrase_is_still_in_the_english():
    texts = "\n".join(
        node.value
        for file in Path(bowang.__file__).parent.rglob("*.py")
        if file != Path(console.__file__)
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    )
    parts = [part for phrase in console.CHINESE for part in phrase.split("{}")]
    assert [part for part in parts if part.rstrip(".") not in texts] == []


@pytest.mark.parametrize(
    ("error", "chinese"),
    [
        (ImproperlyConfigured("port 8000 is in use. Choose another with --port."), "端口 8000 被"),
        (OSError(errno.ENOSPC, "No space left on device"), "磁盘可能满了"),
        (
            ImproperlyConfigured("it could not be backed up first: the disk needs 1,024 MB more free space."),
            "数据没有改动。磁盘空间还差 1,024 MB",
        ),
    ],
)
def test_an_error_is_one_line_except_at_a_terminal(monkeypatch, error, chinese):
    def fail():
        raise error

    def last_words(stream):
        monkeypatch.setattr(sys, "stderr", stream)
        with pytest.raises(SystemExit) as stopped:
            cli._run_django()
        return stopped.value.code.splitlines()

    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "")  # So that it is put back afterwards.
    monkeypatch.setattr("django.setup", fail)
    (english,) = last_words(io.StringIO())
    above, below = last_words(Terminal())
    assert english.startswith("bowang: ")
    assert english.isascii()
    assert chinese in above
    assert below == english


def test_a_command_says_its_values_in_both_languages():
    restored = "Restored the hall as it was at 2026-05-01 04:00:00 CST."
    command = HallCommand(stdout=(screen := Terminal()))
    command.say(restored)
    command.say("Anything else.")
    assert screen.getvalue() == f"大厅已恢复到 2026-05-01 04:00:00 时的样子。\n{restored}\nAnything else.\n"
