"""How to state who gets through a route. The rules themselves are in `pages`, `api` and `sockets`."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.http import HttpResponseBase
from django.test import Client

from accounts.models import User
from games.tables import access
from tests.support.routes.world import World

EVERYBODY = frozenset({"anonymous", "stranger", "blocked", "banned", "owner"})
SIGNED_IN = EVERYBODY - {"anonymous", "banned"}
REGISTERED = SIGNED_IN - {"stranger"}
UNBLOCKED = SIGNED_IN - {"blocked"}
OWNER = frozenset({"owner"})
NOBODY = frozenset()

# What goes into an address, by the name of its parameter.
ARGUMENTS = {
    "game": "niuniu",
    "tier": "novice",
    "kind": "niuniu_hands",
    "cause": "check_in",
    "grant": "check_in",
    "token": "{admin_link}",
    "slug:token": "{carry}",
    "player": "{other}",
    "player_id": "{other}",
    "code": "{code}",
    "table_id": "{table}",
    "uuid:key": "{hand}",
    "slug:key": "{share}",
    "card": "{card}",
    "card_id": "{card}",
    "number": "{order}",
    "channel": "alipay",
    "invitation": "{invitation}",
    "ticket_id": "{ticket}",
    "club": "{club}",
    "club_code": "{club_code}",
    "seat": "1",
    "bot_id": "{bot}",
    "token_id": "{bot_token_id}",
    "preset": "{club_preset}",
    "own_preset": "{own_preset}",
    "season": "{club_season}",
    "club_table": "{club_table}",
    "club_card": "{club_card}",
    "member": "{regular}",
    "applicant": "{applicant}",
    "tournament": "{tournament}",
    "entry": "{entry}",
    "pairing": "{pairing}",
    "competitor": "{competitor}",
    "entry_key": "{entry_key}",
    "deed": "pause",
    "ladder": "mahjong",
    "rung": "1",
    "first": "{regular}",
    "second": "{other_regular}",
}


@dataclass
class Visit:
    """One request and its reply, while its changes are still in the database."""

    world: World
    who: str
    words: dict
    client: Client
    reply: HttpResponseBase
    text: str

    @property
    def json(self):
        return json.loads(self.text)

    @property
    def location(self):
        return self.reply.headers.get("Location", "")

    @property
    def me(self):
        """Read afresh. A page may have signed its visitor in, or made them a new guest."""
        signed_in = settings.SESSION_COOKIE_NAME in self.client.cookies and self.client.session.get(
            SESSION_KEY
        )
        return User.objects.get(pk=signed_in or self.world.everybody[self.who].pk)

    @property
    def other(self):
        return User.objects.get(pk=self.words["other"])

    @property
    def table(self):
        return access.table_of(self.me)


def turned_away(visit):
    """An error that says no, or a page's redirect to the lobby or to signing in."""
    to_the_door = visit.location == "/" or visit.location.startswith("/account/sign-in/?next=")
    return visit.reply.status_code in (401, 403, 404) or to_the_door


@dataclass(frozen=True)
class Rule:
    who: frozenset
    worked: Callable[[Visit], object] | None = None
    """Proof, for somebody who is let in, that the route did its job."""
    send: dict = field(default_factory=dict)
    """The query or the body. Its strings may hold the placeholders of `World.words`."""
    refused: Callable[[Visit], object] = turned_away
    reveals: tuple = ()
    """The owner's `SECRETS` that others who are let in may see."""
    prepare: Callable[[World, User], object] | None = None
    """Gives a signed-in caller something to undo."""
    polls: bool = False
    """The one kind of GET that may write: asking after a match keeps the caller in the queue."""
    in_transaction: bool = True
    """False for a route that only reads, and must begin a transaction of its own."""


# OPTIONS describes a view or turns the caller away. Like any refusal, it may show and change nothing.
DESCRIPTION = Rule(NOBODY, refused=lambda v: v.reply.status_code in (200, 401))


def shows(*texts):
    return lambda v: v.reply.status_code == 200 and all(text.format(**v.words) in v.text for text in texts)


def shows_the_owner(text):
    """Everybody gets a list of their own, and only the owner's holds this."""
    return lambda v: v.reply.status_code == 200 and (text.format(**v.words) in v.text) == (v.who == "owner")


def leads_to(start, effect=lambda v: True):
    return lambda v: v.location.startswith(start.format(**v.words)) and effect(v)


def refused_with(status, text):
    return lambda v: turned_away(v) or (v.reply.status_code == status and text in v.text + v.location)
