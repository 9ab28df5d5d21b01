import pytest
from django.test import Client

from accounts import credentials, first_admin, services
from accounts.models import User
from tests.support.forms import OpenForm
from wallet import ledger

PASSWORD = "plum blossom 9"

pytestmark = pytest.mark.usefixtures("database", "clock")


def register(client, username="lin", url="/account/register/"):
    return client.post(url, {"username": username, "password": PASSWORD}, follow=True)


def code_in(page):
    return page.context["secret"].codes[0]


def signs_in(username="lin", password=PASSWORD):
    return Client().post("/account/sign-in/", {"login": username, "password": password}).status_code == 302


def recover(code, password="a new password"):
    return Client().post(
        "/account/recover/", {"username": "lin", "code": code, "password": password}, follow=True
    )


def test_a_guest_who_registers_keeps_everything(client):
    client.post("/account/guest/")
    guest = User.objects.get()
    client.post("/wallet/claim/check_in/")
    register(client)
    user = User.objects.get()
    assert (user.pk, user.nickname, user.username) == (guest.pk, guest.nickname, "lin")
    assert ledger.balance(user.pk).free == 11_000
    assert client.get("/api/v1/wallet/").status_code == 200
    assert signs_in()


def test_no_get_makes_an_account(client):
    for url in ("/", "/account/guest/", "/account/register/", "/games/mahjong2/practice/", "/r/123456/"):
        client.get(url)
    assert not User.objects.exists()


def test_a_username_is_the_same_in_any_width_or_case(client):
    register(client, " Ｌｉｎ ")
    assert signs_in("LIN")
    assert "taken" in register(Client(), "lin").text
    assert not signs_in(password="wrong")


def test_a_refused_sign_up_keeps_what_was_typed_and_makes_no_account(client):
    page = client.post("/account/register/", {"username": "lin", "password": "short"}).text
    assert 'value="lin"' in page
    assert "too short" in page
    assert not User.objects.exists()


def test_guessing_passwords_is_limited(client):
    register(client)
    assert not any(signs_in(password=f"guess {number}") for number in range(5))
    assert not signs_in()


def test_sign_up_returns_to_an_invitation_but_never_to_another_site(client):
    page = register(client, url="/account/register/?next=/r/123456/")
    assert OpenForm(client, reply=page).send().url == "/r/123456/"
    assert Client().post("/account/guest/?next=//elsewhere.example/").url == "/"


def test_a_recovery_code_works_once_however_it_is_typed_and_signs_out_other_devices(client):
    code = code_in(register(client))
    assert code not in str(list(User.objects.values()))
    assert "do not match" in recover("AAAA-AAAA-AAAA-AAAA").text
    typed = "".join(chr(ord(each) + 0xFEE0) for each in code.lower()).replace("－", " ")
    assert code_in(recover(typed)) != code
    assert signs_in(password="a new password")
    assert "do not match" in recover(code).text
    assert client.get("/api/v1/wallet/").status_code == 401


def test_a_weak_new_password_does_not_use_up_the_code(client):
    code = code_in(register(client))
    assert "too short" in recover(code, "short").text
    assert code_in(recover(code))


def test_guessing_recovery_codes_is_limited():
    assert "Too many tries" in [recover("wrong") for _ in range(21)][-1].text


def test_changing_the_password_or_the_code_needs_the_password(client):
    register(client)
    assert "not your password" in client.post("/account/recovery-code/", {"current": "wrong"}).text
    assert code_in(client.post("/account/recovery-code/", {"current": PASSWORD}, follow=True))
    client.post("/account/password/", {"current": PASSWORD, "password": "a new password"})
    assert signs_in(password="a new password")
    assert client.get("/api/v1/wallet/").status_code == 200


def test_a_nickname_is_one_line_of_text(client):
    client.post("/account/guest/")
    client.post("/account/", {"nickname": " <b>小\u202e林\n\x00</b> ", "avatar": "ox"})
    assert (User.objects.get().nickname, User.objects.get().avatar) == ("<b>小林 </b>", "ox")
    assert "&lt;b&gt;小林" in client.get("/").text


@pytest.mark.parametrize("nickname", ["", "\u200b\u3164", "长" * 17])
def test_a_nickname_must_be_visible_and_short(client, nickname):
    client.post("/account/guest/")
    assert (
        "nickname" in client.post("/account/", {"nickname": nickname, "avatar": "ox"}).context["form"].errors
    )


def test_sign_ups_from_one_address_are_limited(client, settings):
    settings.BOWANG_SIGNUPS_PER_HOUR = 2
    replies = [client.post("/api/v1/guests/") for _ in range(3)]
    assert [reply.status_code for reply in replies] == [201, 201, 429]
    assert replies[2].json()["error"]["code"] == "rate_limited"
    assert "Too many tries" in client.post("/account/guest/", follow=True).text


class TestTheAdmin:
    def test_the_link_works_once(self, client):
        url = f"/account/first-admin/{first_admin.issue_token()}/"
        assert client.get("/account/first-admin/admin.forged/").status_code == 404
        register(client, "boss", url)
        assert User.objects.get().role == "admin"
        assert "Set up your authenticator" in client.get("/admin/", follow=True).text
        assert register(Client(), "second", url).status_code == 404
        assert first_admin.issue_token() is None

    def test_players_stay_out_of_the_back_office(self, client):
        register(client)
        assert client.get("/admin/", follow=True).status_code == 403

    def test_the_admin_can_let_a_player_back_in_or_suspend_them(self, office):
        register(Client())
        page = f"/admin/accounts/user/{User.objects.get().pk}/do"
        client = office()
        code = code_in(client.post(f"{page}/recovery-code/", {"reason": "rang"}, follow=True))
        assert code_in(recover(code)) != code

        client.post(f"{page}/ban/", {"reason": "abuse"})
        attempt = Client().post(
            "/account/sign-in/", {"login": "lin", "password": "a new password"}, follow=True
        )
        assert "suspended" in attempt.text


class TestHandshakes:
    def identify(self, **headers):
        found = credentials.identify(credentials.handshake_request({"host": "hall.test:8000", **headers}))
        return found and found[0]

    @pytest.mark.parametrize(
        "origin", ["http://elsewhere.test", "http://hall.test:9", "null", "", "http://["]
    )
    def test_a_cookie_counts_only_from_the_halls_own_pages(self, client, origin):
        client.post("/account/guest/")
        cookie = f"sessionid={client.cookies['sessionid'].value}"
        assert self.identify(cookie=cookie, origin="http://hall.test:8000") == User.objects.get()
        assert self.identify(cookie=cookie, origin=origin) is None

    def test_a_token_needs_no_origin(self, guest):
        user = guest()
        assert self.identify(authorization=f"Bearer {services.issue_token(user=user)}") == user
        assert self.identify(authorization="Bearer \xff") is None
