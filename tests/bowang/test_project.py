import re

import polib
import pytest
from django.core.management import call_command

from tests.support.hall import ROOT

CATALOGUES = sorted((ROOT / "platform" / "bowang" / "locale").rglob("*.po"))


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: f"{path.parent.parent.name}-{path.stem}")
def test_every_message_is_translated_with_the_same_placeholders(path):
    for entry in polib.pofile(str(path)):
        assert entry.translated(), entry.msgid
        assert set(re.findall(r"%\(\w+\)\w", entry.msgstr)) == set(re.findall(r"%\(\w+\)\w", entry.msgid))


def test_the_migrations_match_the_models(database, capsys):
    call_command("makemigrations", "--check", "--dry-run")
    assert "No changes detected" in capsys.readouterr().out


def test_djangos_checks_pass(capsys):
    call_command("check", fail_level="WARNING")
    assert "no issues" in capsys.readouterr().out
