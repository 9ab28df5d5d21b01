"""Who may use each route under /api/v1/. A banned player's token is refused wherever a token is read."""

from accounts import conversations, friends
from accounts.models import DirectMessage
from games.tables import passes
from lobby.moderation.models import Report
from lobby.social import invitations
from lobby.social.models import Invitation
from tests.support.callers import Caller
from tests.support.routes import effects
from tests.support.routes.rules import (
    EVERYBODY,
    OWNER,
    REGISTERED,
    SIGNED_IN,
    UNBLOCKED,
    Rule,
    refused_with,
    shows,
    shows_the_owner,
)

_NOT_BANNED = EVERYBODY - {"banned"}
_HAND = ("owner", "hand")
_NO_PASSWORD = refused_with(400, "That is not your password.")


def _account_of(token):
    return Caller(token=token)("get", "me/")


def _is_now(*relations):
    return lambda v: friends.relation(v.me, v.other) in relations


def _ask(world, user):
    if user == world.people["stranger"]:
        friends.befriend(user=user, other=world.owner)


def _block(world, user):
    friends.block(user=user, other=world.friend if user == world.owner else world.owner)


def _verified(v):
    return v.json["passed"] and v.json["commitment"] == v.words["commitment"]


_RULES = {
    "GET schema/": Rule(EVERYBODY, shows('"openapi"', "/api/v1/rooms/")),
    # Accounts
    "POST guests/": Rule(EVERYBODY, lambda v: _account_of(v.json["token"])["username"] is None),
    "POST accounts/": Rule(
        EVERYBODY, lambda v: _account_of(v.json["token"])["username"] == "newcomer", effects.NEW_ACCOUNT
    ),
    "POST tokens/": Rule(
        _NOT_BANNED,
        lambda v: _account_of(v.json["token"])["username"] == v.words["login"],
        {"username": "{login}", "password": "{password}"},
    ),
    "POST recovery/": Rule(_NOT_BANNED, effects.recovered, effects.RECOVERY, refused_with(400, "wrong_code")),
    "GET me/": Rule(SIGNED_IN, lambda v: v.json["id"] == v.me.pk),
    "PATCH me/": Rule(SIGNED_IN, lambda v: v.me.nickname == "茶客", {"nickname": "茶客"}),
    "GET me/preferences/": Rule(SIGNED_IN, lambda v: v.json["felt"] == "jade"),
    "PATCH me/preferences/": Rule(
        SIGNED_IN, lambda v: v.me.preferences == {"felt": "plum"}, {"felt": "plum"}
    ),
    "POST me/registration/": Rule(
        SIGNED_IN - REGISTERED,
        effects.registered,
        effects.NEW_ACCOUNT,
        refused_with(409, "already_registered"),
    ),
    "POST me/password/": Rule(REGISTERED, effects.has_new_password, effects.PASSWORD_CHANGE, _NO_PASSWORD),
    "POST me/recovery-code/": Rule(
        REGISTERED, effects.has_new_recovery_code, {"current": "{password}"}, _NO_PASSWORD
    ),
    "GET me/export/": Rule(SIGNED_IN, effects.exported, reveals=effects.ONCE_SHARED, in_transaction=False),
    "POST me/deletion/": Rule(SIGNED_IN, effects.deleted, effects.CONSENT),
    "DELETE session/": Rule(SIGNED_IN, lambda v: "error" in _account_of(v.world.tokens[v.who])),
    "GET wallet/": Rule(SIGNED_IN, lambda v: v.json == {"balance": 10_000, "held": 0}),
    "GET wallet/statement/": Rule(SIGNED_IN, lambda v: [e["amount"] for e in v.json["results"]] == [10_000]),
    "GET wallet/grants/": Rule(SIGNED_IN, shows("check_in")),
    "POST wallet/grants/<slug:grant>/": Rule(SIGNED_IN, effects.checked_in),
    # Recharge
    "GET wallet/shop/": Rule(SIGNED_IN, shows("{offer}")),
    "GET wallet/orders/": Rule(SIGNED_IN, shows_the_owner("{order}")),
    "POST wallet/orders/": Rule(REGISTERED, effects.ordered, effects.PURCHASE),
    "GET wallet/orders/<slug:number>/": Rule(OWNER, shows("{order}", "Pay at the counter.")),
    "PUT wallet/orders/<slug:number>/": Rule(
        OWNER, effects.order_has(payer_note="8866"), {"payer_note": "8866"}
    ),
    "DELETE wallet/orders/<slug:number>/": Rule(OWNER, effects.order_has(status="cancelled")),
    "POST wallet/redemptions/": Rule(SIGNED_IN, effects.redeemed, {"code": "{gift}"}),
    "GET wallet/limits/": Rule(
        SIGNED_IN, lambda v: v.json["day"]["used"] == (30_00 if v.who == "owner" else 0)
    ),
    "PATCH wallet/limits/": Rule(SIGNED_IN, effects.has_a_limit, {"day": 5_00}),
    "PUT wallet/limits/adult/": Rule(REGISTERED, effects.is_adult, prepare=effects.forget_age),
    "POST wallet/limits/break/": Rule(SIGNED_IN, effects.is_on_a_break, {"days": 7}),
    # People
    "GET friends/": Rule(SIGNED_IN, shows_the_owner("Uncle friend")),
    "GET friends/search/": Rule(SIGNED_IN, shows("Uncle friend", "{owner}"), {"q": "uncle"}),
    "GET friends/requests/": Rule(SIGNED_IN, shows_the_owner("Uncle asker")),
    "PUT friends/<int:player>/": Rule(SIGNED_IN, _is_now("asked", "friend")),
    "DELETE friends/<int:player>/": Rule(SIGNED_IN, _is_now("none"), prepare=_ask),
    "GET blocks/": Rule(SIGNED_IN, shows_the_owner("Uncle blocked")),
    "PUT blocks/<int:player>/": Rule(SIGNED_IN, _is_now("blocked")),
    "DELETE blocks/<int:player>/": Rule(SIGNED_IN, _is_now("none"), prepare=_block),
    "GET friends/<int:player>/messages/": Rule(OWNER, shows("{message}")),
    "POST friends/<int:player>/messages/": Rule(
        OWNER, lambda v: DirectMessage.objects.filter(recipient=v.other, text="来").exists(), {"text": "来"}
    ),
    "POST friends/<int:player>/messages/read/": Rule(
        OWNER, lambda v: v.other.pk not in conversations.unread(v.me.pk), {"up_to": 10**9}
    ),
    "GET opponents/": Rule(SIGNED_IN, shows_the_owner("Uncle partner")),
    "GET players/<int:player>/": Rule(SIGNED_IN, shows("{other_name}")),
    "GET leaderboards/<slug:game>/": Rule(SIGNED_IN, shows_the_owner("{owner}"), {"among": "friends"}),
    "POST reports/": Rule(
        SIGNED_IN,
        lambda v: Report.objects.filter(reporter=v.me, reported=v.other).exists(),
        {"player": "{other}", "reason": "name"},
    ),
    "GET invitations/": Rule(SIGNED_IN, shows_the_owner("Uncle friend")),
    "POST invitations/": Rule(
        OWNER,
        lambda v: invitations.standing(v.other.pk).filter(sender=v.me).exists(),
        {"player": "{other}", "game": "niuniu"},
    ),
    "DELETE invitations/<int:invitation>/": Rule(OWNER, lambda v: not Invitation.objects.exists()),
    "POST invitations/<int:invitation>/accept/": Rule(OWNER, lambda v: v.table.id == v.words["other_table"]),
    # Play
    "GET hall/": Rule(EVERYBODY, lambda v: v.json["guest_play"]),
    "GET games/": Rule(EVERYBODY, shows("niuniu")),
    "POST practice/": Rule(SIGNED_IN, effects.at_a_new_table("practice"), {"game": "niuniu"}),
    "POST match/": Rule(SIGNED_IN, effects.queued, {"game": "niuniu", "tier": "novice"}),
    "GET match/": Rule(SIGNED_IN, lambda v: v.json["waiting"], prepare=effects.queue, polls=True),
    "DELETE match/": Rule(SIGNED_IN, lambda v: not effects.queued(v), prepare=effects.queue),
    "POST rooms/": Rule(SIGNED_IN, effects.at_a_new_table("room"), {"game": "niuniu"}),
    "GET rooms/<str:code>/": Rule(UNBLOCKED, shows("{room_name}", "{owner}"), reveals=("code", "room_name")),
    "POST rooms/<str:code>/join/": Rule(UNBLOCKED, effects.in_the_room, reveals=("code", "table")),
    "POST rooms/<str:code>/watch/": Rule(
        UNBLOCKED, lambda v: passes.holds(v.me, v.words["table"]), reveals=("code", "table")
    ),
    "GET score-cards/": Rule(SIGNED_IN, shows_the_owner("{card}")),
    "GET score-cards/<uuid:card>/": Rule(OWNER, shows("{room_name}", "{owner}")),
    "GET score-cards/<uuid:card>/hands/": Rule(OWNER, shows("{hand}")),
    # Hands
    "GET hands/": Rule(SIGNED_IN, shows_the_owner("{hand}")),
    "GET hands/<uuid:key>/": Rule(OWNER, shows("{hand}", '"script"')),
    "GET hands/<uuid:key>/verification/": Rule(OWNER, _verified),
    "GET hands/<uuid:key>/share/": Rule(OWNER, shows("{share}")),
    "POST hands/<uuid:key>/share/": Rule(OWNER, effects.share_token, prepare=effects.unshare),
    "DELETE hands/<uuid:key>/share/": Rule(OWNER, lambda v: not effects.share_token(v)),
    "GET shared/<slug:key>/": Rule(_NOT_BANNED, shows("{hand}", '"script"'), reveals=_HAND),
    "GET shared/<slug:key>/verification/": Rule(_NOT_BANNED, _verified),
}
RULES = {key.replace(" ", " api/v1/"): rule for key, rule in _RULES.items()}
