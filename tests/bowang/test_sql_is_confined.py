"""Hand-written SQL lives in the database layer, the tables' storage and the ledger, and nowhere else."""

import re

import pytest

from tests.support.hall import ROOT

PACKAGES = ("platform", "accounts", "wallet", "games", "lobby")
ALLOWED = ("platform/bowang/core/db/", "games/tables/storage/", "wallet/ledger.py")
SQL = re.compile(
    r"\.cursor\(|\.executemany\(|\.executescript\(|objects\.raw\(|\.extra\(|\bRawSQL\b|\bsql\.select\("
    r"""|["'](?:SELECT|INSERT INTO|UPDATE|DELETE FROM|PRAGMA|ON CONFLICT|RETURNING"""
    r"|(?:CREATE|ALTER|DROP) [A-Z]+) "
)


@pytest.mark.parametrize(
    ("line", "is_sql"),
    [
        ('query = f"SELECT id FROM {table}"', True),
        ("with connection.cursor() as cursor:", True),
        ("User.objects.raw(query)", True),
        ('sql.insert(Head, rows, "ON CONFLICT DO NOTHING")', True),
        ('sql.values_list(User, "id", id__in=users)', False),
        ('_("Select a game")', False),
    ],
)
def test_the_search_tells_sql_from_other_code(line, is_sql):
    assert bool(SQL.search(line)) == is_sql


def test_no_other_module_has_sql():
    paths = [path.relative_to(ROOT) for package in PACKAGES for path in (ROOT / package).rglob("*.py")]
    with_sql = [str(path) for path in paths if SQL.search((ROOT / path).read_text())]
    assert "wallet/ledger.py" in with_sql
    assert [path for path in with_sql if not path.startswith(ALLOWED)] == []
