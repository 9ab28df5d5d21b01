import pytest
from django.test import Client

from accounts import services
from accounts.models import User
from tests.support.callers import Caller

PASSWORD = " plum blossom 9 "
LIN = {"username": "lin", "password": PASSWORD}

pytestmark = pytest.mark.usefixtures("database", "clock")


@pytest.fixture
def lin(guest):
    user = guest()
    services.register(user=user, **LIN)
    return user


def test_a_guest_registers_once_and_signs_in_on_the_page_or_for_a_token():
    entered = Caller()("post", "guests/")
    caller = Caller(token=entered["token"])
    assert caller("post", "me/registration/", username=" ＬＩＮ", password=PASSWORD)["recovery_code"]
    assert caller("get", "me/") == entered["user"] | {"username": "lin"}
    again = caller.refused("post", "me/registration/", username="mei", password="another password")
    assert again == (409, "already_registered")
    assert Client().post("/account/sign-in/", {"login": "lin", "password": PASSWORD}).status_code == 302
    token = Caller()("post", "tokens/", **LIN)["token"]
    assert Caller(token=token)("get", "me/")["id"] == entered["user"]["id"]


def test_the_page_and_the_api_share_the_limit_on_wrong_passwords(lin):
    for _guess in range(3):
        Client().post("/account/sign-in/", {"login": "lin", "password": "wrong"})
    for _guess in range(2):
        assert Caller().refused("post", "tokens/", username="LIN", password="x") == (400, "wrong_password")
    assert Caller().refused("post", "tokens/", **LIN) == (429, "rate_limited")


def test_the_page_and_the_api_share_the_limit_on_all_tries(lin):
    for _time in range(99):
        assert Caller()("post", "tokens/", **LIN)["token"]
    Client().post("/account/sign-in/", {"login": "lin", "password": PASSWORD})
    assert Caller().refused("post", "tokens/", **LIN) == (429, "rate_limited")


def test_a_suspended_player_gets_no_token(lin):
    User.objects.update(is_active=False)
    assert Caller().refused("post", "tokens/", **LIN) == (403, "suspended")


def test_a_patch_changes_only_what_it_names(lin):
    changed = Caller(lin)("patch", "me/", nickname="  小\u202e林 ", username="root")
    assert (changed["nickname"], changed["avatar"], changed["username"]) == ("小林", lin.avatar, "lin")
    assert User.objects.get().nickname == "小林"


def test_bad_input_is_refused_and_changes_nothing(lin, guest):
    caller = Caller(guest())
    before = list(User.objects.values())
    for bad in (None, [], {"a": 1}, True, "", "\0", "\ud800", "x" * 200):
        for method, path, body in [
            ("patch", "me/", {"nickname": bad}),
            ("patch", "me/", {"avatar": bad}),
            ("post", "me/registration/", {"username": bad, "password": PASSWORD}),
            ("post", "me/registration/", {"username": "mei", "password": bad}),
            ("post", "tokens/", {"username": bad, "password": bad}),
            ("post", "recovery/", {"username": "lin", "code": bad, "password": PASSWORD}),
        ]:
            assert caller.refused(method, path, **body)[0] == 400, (path, body)
    assert "taken" in caller("post", "me/registration/", **LIN)["error"]["message"]
    assert list(User.objects.values()) == before


def test_a_new_password_replaces_every_token_but_keeps_the_cookie_that_asked(lin, client):
    caller, other = Caller(lin), Caller(lin)
    assert caller.refused("post", "me/password/", current="wrong", password="a new password")[0] == 400
    token = caller("post", "me/password/", current=PASSWORD, password="a new password")["token"]
    assert caller.refused("get", "me/")[0] == other.refused("get", "me/")[0] == 401
    assert Caller(token=token)("get", "me/")["id"] == lin.pk

    client.force_login(User.objects.get())
    change = {"current": "a new password", "password": PASSWORD}
    assert client.post("/api/v1/me/password/", change, "application/json").json() == {"token": None}
    assert client.get("/api/v1/me/").status_code == 200


def test_guessing_the_current_password_is_limited_across_routes(lin):
    caller = Caller(lin)
    for path in ("me/recovery-code/", "me/deletion/") * 5:
        assert caller.refused("post", path, current="wrong") == (400, "invalid")
    assert caller.refused("post", "me/recovery-code/", current=PASSWORD) == (429, "rate_limited")


def test_a_recovery_code_works_once_and_is_replaced(lin):
    old = Caller(lin)
    code = old("post", "me/recovery-code/", current=PASSWORD)["recovery_code"]
    attempt = {"username": "lin", "password": "a new password"}
    recovered = Caller()("post", "recovery/", code=code.lower(), **attempt)
    assert Caller(token=recovered["token"])("get", "me/")["id"] == lin.pk
    assert old.refused("get", "me/")[0] == 401
    assert Caller().refused("post", "recovery/", code=code, **attempt) == (400, "wrong_code")
    assert Caller()("post", "recovery/", code=recovered["recovery_code"], **attempt)["token"]
