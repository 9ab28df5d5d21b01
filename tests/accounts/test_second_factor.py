import io

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.test import Client

from accounts import services, staffing
from accounts.models import User
from tests.support.office import PASSWORD, app_code

STEP = "/account/second-factor/"


@pytest.fixture
def boss(database, clock):
    return User.objects.create_superuser("boss", PASSWORD)


def signed_in(username="boss"):
    client = Client()
    assert client.post("/account/sign-in/", {"login": username, "password": PASSWORD}).url == "/"
    return client


def is_inside(client):
    return client.get("/admin/accounts/user/").status_code == 200


def enrol(client):
    secret = client.get(STEP).context["secret"]
    return secret, client.post(STEP, {"code": app_code(secret), "current": PASSWORD}, follow=True).context[
        "codes"
    ]


def test_enrolling_needs_the_password_and_a_right_code(boss):
    client = signed_in()
    secret = client.get("/admin/", follow=True).context["secret"]
    for code, password in [
        (app_code(secret), "wrong"),
        (app_code(secret, 600), PASSWORD),
        ("密码", PASSWORD),
    ]:
        assert client.post(STEP, {"code": code, "current": password}).context["form"].errors
        assert not is_inside(client)
    assert len(enrol(client)[1]) == 10
    assert is_inside(client)


def test_each_session_passes_for_itself_and_for_twelve_hours(boss, clock):
    first, second, third = signed_in(), signed_in(), signed_in()
    secret, _backups = enrol(first)
    assert not is_inside(second)
    code = app_code(secret, 30)
    wide = "".join(chr(ord(digit) + 0xFEE0) for digit in code)
    assert (
        second.post(f"{STEP}?next=//elsewhere.test/", {"code": f" {wide[:3]}　{wide[3:]}"}).url == "/admin/"
    )
    third.post(STEP, {"code": code})
    assert [is_inside(each) for each in (first, second, third)] == [True, True, False]
    clock.advance(12 * 3600)
    assert not is_inside(first)


def test_a_backup_code_works_once_and_guesses_are_limited(boss, clock):
    _secret, backups = enrol(signed_in())
    assert signed_in().post(STEP, {"code": backups[0]}).status_code == 302
    client = signed_in()
    for _ in range(5):
        assert "wrong or already used" in client.post(STEP, {"code": backups[0]}).text
    assert "Too many tries" in client.post(STEP, {"code": backups[1]}).text
    clock.advance(300)
    assert client.post(STEP, {"code": backups[1]}).status_code == 302


def test_no_other_way_of_signing_in_opens_the_back_office(boss, guest):
    client = signed_in()
    enrol(client)
    assert not is_inside(Client(headers={"Authorization": f"Bearer {services.issue_token(user=boss)}"}))
    code = services.new_recovery_code(user=boss)
    recovery = {"username": "boss", "code": code, "password": PASSWORD}
    assert client.post("/account/recover/", recovery, follow=True).context["secret"]
    assert client.get("/admin/").url.startswith(STEP)

    lin = guest()
    services.register(user=lin, username="lin", password=PASSWORD)
    earlier = signed_in("lin")
    assert earlier.get(STEP).status_code == 403
    staffing.appoint(staff=boss, player=lin, role="support")
    assert earlier.get("/admin/").url.startswith(STEP)


def test_a_reset_shuts_every_session_out(boss, office):
    client = signed_in()
    enrol(client)
    reset = f"/admin/accounts/user/{boss.pk}/do/reset-authenticator/"
    assert "your own account" in client.post(reset).text
    office().post(reset)
    assert not is_inside(client)
    enrol(signed_in())
    assert not is_inside(client)

    call_command("reset_second_factor", "BOSS", stdout=io.StringIO())
    assert "secret" in client.get(STEP).context
    with pytest.raises(ImproperlyConfigured):
        call_command("reset_second_factor", "nobody")
