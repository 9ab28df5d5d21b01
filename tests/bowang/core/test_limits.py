import pytest
from django.contrib.auth import hashers
from django.core.cache import cache

from bowang.core import limits
from bowang.core.errors import Refusal
from bowang.core.hashing import Hasher

ONE = (limits.Limit("one", most=1, seconds=60), "lin")


@pytest.fixture(autouse=True)
def _fresh(clock):
    cache.clear()


def guess(*, is_right):
    try:
        with limits.guessing(ONE):
            if not is_right:
                raise Refusal("wrong", "")
    except Refusal as refusal:
        return refusal.code
    return "right"


def test_a_guess_that_gives_up_waiting_is_not_blamed_or_counted(monkeypatch):
    monkeypatch.setattr(limits, "PATIENCE_SECONDS", 0)
    with limits.guessing(ONE):
        assert guess(is_right=True) == "busy"
    assert [guess(is_right=each) for each in (True, False, True)] == ["right", "wrong", "rate_limited"]


def test_a_right_guess_that_ends_in_the_next_minute_pardons_no_wrong_one(clock):
    with limits.guessing(ONE):
        clock.advance(60)
        assert guess(is_right=False) == "wrong"
    assert guess(is_right=True) == "rate_limited"


def test_the_halls_hasher_reads_what_djangos_stored():
    stored = hashers.PBKDF2PasswordHasher().encode("tea", "salt", iterations=10)
    assert (Hasher().verify("tea", stored), Hasher().verify("coffee", stored)) == (True, False)
