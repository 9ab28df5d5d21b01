"""Only wrong passwords count, however many arrive at once."""

import threading
from collections import Counter
from functools import partial

import pytest
from django.contrib.auth.hashers import MD5PasswordHasher
from django.test import Client

from accounts import services
from bowang.core.db.database import hand_back
from tests.support.callers import Caller
from tests.support.races import at_once

PASSWORD = "plum blossom 9"

pytestmark = pytest.mark.usefixtures("database", "clock")


@pytest.fixture
def member(guest):
    def register(username):
        services.register(user=(user := guest()), username=username, password=PASSWORD)
        return user

    return register


@pytest.fixture
def slow_hashing(monkeypatch):
    """No password is judged until so many are being checked. Returns those that were."""

    def until(count):
        checked, enough, verify = [], threading.Event(), MD5PasswordHasher.verify

        def held(hasher, password, encoded):
            # As the hall's hasher does, or those who wait here would use up PostgreSQL's pool.
            hand_back()
            checked.append(password)
            if len(checked) >= count:
                enough.set()
            assert enough.wait(60)
            return verify(hasher, password, encoded)

        monkeypatch.setattr(MD5PasswordHasher, "verify", held)
        return checked

    return until


def sign_in(username, password=PASSWORD):
    given = {"username": username, "password": password}
    return Client().post("/api/v1/tokens/", given, "application/json").status_code


def test_fifty_members_of_a_club_sign_in_at_once(member, slow_hashing):
    names = [member(f"member{number}").username for number in range(50)]
    slow_hashing(30)
    assert at_once(*(partial(sign_in, name) for name in names)) == [201] * 50


def test_a_burst_of_wrong_passwords_gets_no_more_guesses_than_the_limit(member, slow_hashing):
    member("lin")
    checked = slow_hashing(5)
    statuses = at_once(*(partial(sign_in, "lin", f"guess {number}") for number in range(12)))
    assert (Counter(statuses), len(checked)) == ({400: 5, 429: 7}, 5)
    assert sign_in("lin") == 429


def test_an_address_may_be_wrong_thirty_times_a_minute(member, clock):
    member("lin")
    assert [sign_in(f"nobody{number}") for number in range(31)] == [400] * 30 + [429]
    assert sign_in("lin") == 429
    clock.advance(60)
    assert sign_in("lin") == 201


def test_trying_a_locked_username_does_not_lock_the_club_out(member):
    member("lin"), member("mei")
    assert Counter(sign_in("lin", "wrong") for _try in range(35)) == {400: 5, 429: 30}
    assert sign_in("mei") == 201


def test_a_recovery_ends_the_lock_on_signing_in_and_on_confirming(member):
    lin = member("lin")
    caller, code = Caller(lin), services.new_recovery_code(user=lin)
    for _guess in range(10):
        sign_in("lin", "wrong")
        caller("post", "me/recovery-code/", current="wrong")
    assert "Too many tries" in Client().post("/account/sign-in/", {"login": "lin", "password": PASSWORD}).text
    token = Caller()("post", "recovery/", username="lin", code=code, password="a new password")["token"]
    assert sign_in("lin", "a new password") == 201
    assert Caller(token=token)("post", "me/recovery-code/", current="a new password")["recovery_code"]
