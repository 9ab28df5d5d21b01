"""Who may make and use the link that carries an account. Everybody has been given the returning player's."""

from accounts import carrying
from tests.support.callers import Caller
from tests.support.routes.rules import EVERYBODY, SIGNED_IN, Rule, leads_to, shows


def _make(_world, user):
    carrying.make(user=user)


def _is_own(v, token):
    return carrying.find(token=token, address="").user == v.me


RULES = {
    "POST account/carry/": Rule(SIGNED_IN, lambda v: _is_own(v, v.location.split("/")[3])),
    "GET account/carry/<slug:token>/": Rule(EVERYBODY, shows("Uncle returning", "Yes, this is me")),
    "POST account/carry/<slug:token>/": Rule(EVERYBODY, lambda v: v.me == v.world.returning),
    "POST account/other-guest/": Rule(
        SIGNED_IN, leads_to("/account/", lambda v: v.me == v.world.people[v.who])
    ),
    "GET api/v1/me/carry-link/": Rule(SIGNED_IN, lambda v: v.json["progress"] == "waiting", prepare=_make),
    "POST api/v1/me/carry-link/": Rule(SIGNED_IN, lambda v: _is_own(v, v.json["code"])),
    "DELETE api/v1/me/carry-link/": Rule(SIGNED_IN, lambda v: not carrying.newest_of(v.me), prepare=_make),
    "POST api/v1/carry/": Rule(
        EVERYBODY,
        lambda v: Caller(token=v.json["token"])("get", "me/")["id"] == v.world.returning.pk,
        {"code": "{carry}"},
    ),
}
