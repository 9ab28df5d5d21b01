"""Carrying an account to another browser with a one-time link."""

import re

import pytest
from allauth.mfa.totp.internal.auth import TOTP
from django.test import Client

from accounts import carrying, second_factor, services, staffing
from accounts.models import CarryLink, SignIn, User
from bowang.core.errors import Refusal
from lobby.butler.scene import Scene
from lobby.moderation import sanctions
from tests.support.callers import Caller, browser_of
from tests.support.office import SECRET
from tests.support.races import at_once
from tests.test_routes import contents

PASSWORD = "plum wine at nine"
POLL = {"HX-Request": "true"}


def new_link(browser):
    return browser.post("/account/carry/").url


def signed_in_as(browser):
    return browser.get("/api/v1/me/").json().get("id")


def is_dead(link):
    other = Client()
    return (other.get(link).status_code, other.post(link).status_code, signed_in_as(other)) == (
        404,
        404,
        None,
    )


@pytest.fixture
def lin(database):
    return services.sign_up(username="lin", password=PASSWORD, address="127.0.0.1")


def test_a_guest_confirms_in_the_other_browser_and_is_then_signed_in_to_both(guest):
    user = guest()
    wechat, other = browser_of(user), Client()
    link = new_link(wechat)
    assert "Never send this link" in wechat.get(link).text
    assert wechat.get(link, headers=POLL).status_code == 204

    assert user.nickname in other.get(link + "?from=singlemessage&isappinstalled=0").text
    assert signed_in_as(other) is None
    other.post(link)

    assert signed_in_as(other) == signed_in_as(wechat) == user.pk
    assert wechat.get(link, headers=POLL).headers["HX-Refresh"] == "true"
    assert "The link was used at" in wechat.get(link).text
    assert SignIn.objects.get(user=user).way == "link"
    assert is_dead(link)


def test_looking_changes_nothing_and_the_token_is_kept_nowhere(guest):
    user = guest()
    link = new_link(browser_of(user))
    token, before = link.split("/")[3], contents()
    reply = Client().get(link)
    head = reply.text.partition("</head>")[0]
    assert contents() == before
    assert token not in str(before) + head
    assert user.nickname not in head
    assert (reply["Referrer-Policy"], "no-store" in reply["Cache-Control"]) == ("strict-origin", True)
    # A ticket tells staff the page that it was written on.
    assert Scene(user, link).page == ""


def test_a_link_lasts_ten_minutes(guest, clock):
    own = browser_of(guest())
    link = new_link(own)
    clock.advance(599)
    assert Client().get(link).status_code == 200
    clock.advance(1)
    assert is_dead(link)
    assert "The link has expired" in own.get(link).text


ENDINGS = {
    "a new link": lambda user, own, admin: new_link(own),
    "withdrawing": lambda user, own, admin: own.post("/account/carry/", {"withdraw": ""}),
    "a new password": lambda user, own, admin: services.set_password(user=user, password="another password"),
    "signing out": lambda user, own, admin: own.post("/account/sign-out/"),
    "ending a token": lambda user, own, admin: Caller(user)("delete", "session/"),
    "a ban, even a lifted one": lambda user, own, admin: (
        sanctions.ban(staff=admin, player=user, reason="Rude"),
        sanctions.unban(staff=admin, player=user),
    ),
    "deletion": lambda user, own, admin: own.post("/account/delete/", {"current": PASSWORD, "confirm": "on"}),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_link_is_ended_by(lin, staff, ending):
    own = browser_of(lin)
    link = new_link(own)
    ENDINGS[ending](lin, own, staff())
    assert is_dead(link)


def test_a_link_that_was_looked_at_before_a_new_password_is_not_used_after_it(lin):
    link = carrying.find(token=carrying.make(user=lin), address="")
    services.set_password(user=lin, password="another password")
    with pytest.raises(Refusal, match="link"):
        carrying.use(link)


def test_of_many_who_use_a_link_at_once_one_gets_in(guest):
    user = guest()
    link = carrying.find(token=carrying.make(user=user), address="")
    results = at_once(*[lambda: carrying.use(link)] * 4)
    assert sorted(getattr(each, "code", "in") for each in results) == ["in", *["link_gone"] * 3]


def test_of_links_made_at_once_one_is_left(guest):
    user = guest()
    tokens = at_once(*[lambda: carrying.make(user=user)] * 3)
    assert sorted(Client().get(f"/account/carry/{each}/").status_code for each in tokens) == [200, 404, 404]


def test_a_registered_player_is_warned_before_being_replaced(guest, lin):
    link = new_link(browser_of(guest()))
    assert f"This signs {lin.nickname} out of this browser." in browser_of(lin).get(link).text


def test_a_replaced_guest_is_warned_of_and_can_be_gone_back_to(guest):
    first, second, third = guest(), guest(), guest()
    for number, user in enumerate((first, second, third)):
        services.update_profile(user=user, nickname=f"Uncle {number}", avatar="ox")
    browser, link = browser_of(first), new_link(browser_of(second))
    page = browser.get(link).text
    assert ("the guest Uncle 0, with 10,000 beans" in page, "will forget" in page) == (True, False)
    browser.post(link)
    assert "Switch to the guest Uncle 0" in browser.get("/account/").text
    assert "forget its other guest, Uncle 0" in browser.get(new_link(browser_of(third))).text
    for user in (first, second):
        browser.post("/account/other-guest/")
        assert signed_in_as(browser) == user.pk


def test_a_link_does_not_open_the_back_office(lin):
    own, other = browser_of(lin), Client()
    made_as_a_player = new_link(own)
    staffing.give_role(lin, "admin")
    assert other.post(made_as_a_player).status_code == 403
    assert "set up their authenticator" in own.post("/account/carry/", follow=True).text

    session = own.session
    session[second_factor.SESSION_KEY] = (TOTP.activate(lin, SECRET).instance.pk, 2**53)
    session.save()
    other.post(new_link(own))
    assert (signed_in_as(other), own.get("/admin/").status_code) == (lin.pk, 200)
    assert other.get("/admin/").url.startswith("/account/second-factor/")


def test_links_and_wrong_tokens_are_limited_but_a_right_token_always_works(guest, clock):
    caller, stranger = Caller(guest()), Caller()
    made = [caller("post", "me/carry-link/") for _ in range(10)][-1]
    assert caller.refused("post", "me/carry-link/") == (429, "rate_limited")
    refusals = [stranger.refused("post", "carry/", code="错") for _ in range(31)]
    assert refusals == [(404, "link_gone")] * 30 + [(429, "rate_limited")]

    assert re.fullmatch(f"http://testserver/account/carry/{made['code']}/", made["url"])
    assert stranger("post", "carry/", code=made["code"])["user"]["id"] == User.objects.get().pk
    assert caller("get", "me/carry-link/")["progress"] == "used"
    assert CarryLink.objects.count() == 1
