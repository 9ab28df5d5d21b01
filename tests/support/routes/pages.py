"""Who may use each page, by method and route. To a page, a banned player's cookie is no cookie at all."""

from games.tables.models import Participant
from lobby.butler import play_time
from lobby.catalogue import favourites
from lobby.playing import missed_hands
from lobby.playing.models import MissedHand
from tests.support.routes import effects
from tests.support.routes.rules import (
    EVERYBODY,
    NOBODY,
    OWNER,
    REGISTERED,
    SIGNED_IN,
    Rule,
    leads_to,
    refused_with,
    shows,
    shows_the_owner,
)

_WELCOME = EVERYBODY - {"blocked"}
_ROOM = ("code", "room_name")
_HAND = ("owner", "share", "hand")
_HAS_AN_ACCOUNT = refused_with(302, "/account/")
# The owner has agreed to give up their room. tests/lobby/seats/test_moving.py tries without.
_LEAVING = {"leave": "{table}"}
_BACK_TO_THE_SHOP = refused_with(302, "/wallet/shop/")


def _no_conversation(v):
    return refused_with(200, "" if v.reply.request["REQUEST_METHOD"] == "HEAD" else "not friends")(v)


def _miss_the_hand(world, _user):
    missed_hands.note([Participant.objects.get(user=world.owner).pk])


# One rule for every route under /admin/.
BACK_OFFICE = Rule(NOBODY)

RULES = {
    "GET healthz": Rule(EVERYBODY, shows('"ok"')),
    "GET metrics": Rule(NOBODY, refused=lambda v: v.reply.status_code == 404),
    "GET favicon.ico": Rule(EVERYBODY, leads_to("/static/art/icon.svg")),
    "GET messages.js": Rule(EVERYBODY, shows("django.gettext")),
    "GET manifest.webmanifest": Rule(EVERYBODY, shows("start_url")),
    "GET service-worker.js": Rule(EVERYBODY, shows("addEventListener")),
    "GET .well-known/assetlinks.json": Rule(NOBODY, refused=lambda v: v.reply.status_code == 404),
    # Only with a ticket from the back-office, which tests/bowang/office/test_address.py has.
    "GET address-check/": Rule(NOBODY, refused=refused_with(404, "another")),
    "GET offline/": Rule(EVERYBODY, shows("offline.css")),
    "GET language/": Rule(EVERYBODY, leads_to("/", lambda v: not v.reply.cookies)),
    "POST language/": Rule(
        EVERYBODY, lambda v: "zh-hant" in v.reply.cookies.output(), {"language": "zh-hant"}
    ),
    # Accounts
    "GET account/": Rule(SIGNED_IN, shows('value="{own_name}"')),
    "POST account/": Rule(SIGNED_IN, lambda v: v.me.nickname == "茶客", {"nickname": "茶客", "avatar": "ox"}),
    "POST account/guest/": Rule(EVERYBODY, leads_to("/", lambda v: v.me.is_active)),
    "GET account/sign-in/": Rule(EVERYBODY, shows('name="login"')),
    "POST account/sign-in/": Rule(
        EVERYBODY - {"banned"},
        lambda v: v.location == "/" and v.me.username == v.words["login"],
        {"login": "{login}", "password": "{password}"},
        refused_with(302, "/account/suspended/"),
    ),
    # Django's form views take a PUT, but never read its body.
    "PUT account/sign-in/": Rule(EVERYBODY, shows('name="login"')),
    "POST account/sign-out/": Rule(
        EVERYBODY, leads_to("/", lambda v: v.client.get("/api/v1/me/").status_code == 401)
    ),
    "GET account/register/": Rule(EVERYBODY - REGISTERED, shows('name="username"'), refused=_HAS_AN_ACCOUNT),
    "POST account/register/": Rule(
        EVERYBODY - REGISTERED, effects.registered, effects.NEW_ACCOUNT, refused=_HAS_AN_ACCOUNT
    ),
    "GET account/recover/": Rule(EVERYBODY, shows('name="code"')),
    "POST account/recover/": Rule(
        EVERYBODY - {"banned"}, effects.recovered, effects.RECOVERY, refused_with(200, "do not match")
    ),
    # For staff, whom tests/accounts/test_second_factor.py lets in.
    "GET account/second-factor/": Rule(NOBODY),
    "GET account/suspended/": Rule(NOBODY),
    "GET account/password/": Rule(REGISTERED, shows('name="current"')),
    "POST account/password/": Rule(REGISTERED, effects.has_new_password, effects.PASSWORD_CHANGE),
    "GET account/recovery-code/": Rule(REGISTERED, shows('name="current"')),
    "POST account/recovery-code/": Rule(REGISTERED, effects.has_new_recovery_code, {"current": "{password}"}),
    "GET account/recovery-code/new/": Rule(REGISTERED, shows("I have saved it"), prepare=effects.new_code),
    "POST account/recovery-code/new/": Rule(REGISTERED, leads_to("/")),
    "GET account/second-factor/backup-codes/": Rule(NOBODY),
    # The owner has the link that the hall printed, and the others have forged one.
    "GET account/first-admin/<token>/": Rule(OWNER, shows("Create the admin")),
    "POST account/first-admin/<token>/": Rule(OWNER, lambda v: v.me.is_superuser, effects.NEW_ACCOUNT),
    "POST account/export/": Rule(
        SIGNED_IN, effects.exported, reveals=effects.ONCE_SHARED, in_transaction=False
    ),
    "GET account/delete/": Rule(SIGNED_IN, shows("Delete")),
    "POST account/delete/": Rule(SIGNED_IN, effects.deleted, effects.CONSENT),
    "GET wallet/": Rule(SIGNED_IN, shows("10,000")),
    "POST wallet/claim/<slug:cause>/": Rule(SIGNED_IN, effects.checked_in),
    # Recharge. A guest may look, redeem a gift and set limits, but not pay.
    "GET wallet/shop/": Rule(
        SIGNED_IN,
        lambda v: shows_the_owner("{order}")(v) and ("A small bag" in v.text) == (v.who in REGISTERED),
    ),
    "POST wallet/shop/adult/": Rule(
        REGISTERED, effects.is_adult, {"adult": "on"}, _BACK_TO_THE_SHOP, prepare=effects.forget_age
    ),
    "POST wallet/shop/buy/": Rule(REGISTERED, effects.ordered, effects.PURCHASE, _BACK_TO_THE_SHOP),
    "GET wallet/shop/code/": Rule(SIGNED_IN, leads_to("/wallet/shop/"), {"code": "{gift}"}),
    "POST wallet/shop/code/": Rule(SIGNED_IN, effects.redeemed, {"code": "{gift}"}),
    "GET wallet/orders/": Rule(SIGNED_IN, shows_the_owner("{order}")),
    "GET wallet/orders/<slug:number>/": Rule(OWNER, shows("{order}", "Pay at the counter.")),
    "POST wallet/orders/<slug:number>/note/": Rule(
        OWNER, effects.order_has(payer_note="8866"), {"payer_note": "8866"}
    ),
    "POST wallet/orders/<slug:number>/cancel/": Rule(OWNER, effects.order_has(status="cancelled")),
    "GET wallet/orders/<slug:number>/pay/": Rule(OWNER, leads_to("/wallet/orders/{order}/")),
    "GET wallet/limits/": Rule(SIGNED_IN, shows('name="day"')),
    "POST wallet/limits/": Rule(SIGNED_IN, effects.has_a_limit, {"day": "5"}),
    "POST wallet/limits/break/": Rule(SIGNED_IN, effects.is_on_a_break, {"days": 7, "understood": "on"}),
    # Only a provider's signature gets in, which tests/wallet/providers shows.
    "POST pay/notify/<slug:channel>/": Rule(NOBODY, refused=refused_with(400, "Not verified")),
    "GET MP_verify_<slug:code>.txt": Rule(NOBODY, refused=lambda v: v.reply.status_code == 404),
    # The lobby. Whatever starts play makes a guest of somebody who is not signed in.
    "GET ": Rule(EVERYBODY, shows_the_owner("/tables/{table}/")),
    "POST games/<slug:game>/favourite/": Rule(
        SIGNED_IN, lambda v: favourites.of(v.me) == ["niuniu"], {"on": ""}
    ),
    "GET games/<slug:game>/rules/": Rule(EVERYBODY, shows("Niu Niu")),
    "GET games/<slug:game>/rules/check/": Rule(EVERYBODY, lambda v: v.json == {"objection": "", "idle": []}),
    "POST judge/<slug:kind>/": Rule(
        EVERYBODY, lambda v: v.json == {"bull": 5}, {"cards": ["Ks", "Qh", "Td", "2c", "3c"]}
    ),
    "POST games/<slug:game>/practice/": Rule(
        EVERYBODY, leads_to("/tables/", effects.at_a_new_table("practice")), _LEAVING
    ),
    "POST games/<slug:game>/match/<slug:tier>/": Rule(
        EVERYBODY, leads_to("/match/", effects.queued), _LEAVING
    ),
    "GET match/": Rule(SIGNED_IN, shows("Niu Niu", "Cancel"), prepare=effects.queue, polls=True),
    "POST match/": Rule(SIGNED_IN, lambda v: not effects.queued(v), prepare=effects.queue),
    # Rooms and tables
    "GET games/<slug:game>/room/": Rule(EVERYBODY, shows("Room password")),
    "POST games/<slug:game>/room/": Rule(
        EVERYBODY, leads_to("/tables/", effects.at_a_new_table("room")), _LEAVING
    ),
    "POST join/": Rule(_WELCOME, leads_to("/r/{code}/"), {"code": "{code}"}, reveals=("code",)),
    "GET r/<code>/": Rule(
        _WELCOME,
        lambda v: (leads_to("/tables/{table}/") if v.who == "owner" else shows("{room_name}", "{owner}"))(v),
        reveals=_ROOM,
    ),
    "POST r/<code>/": Rule(_WELCOME, leads_to("/tables/{table}/", effects.in_the_room), reveals=("table",)),
    "GET tables/<uuid:table_id>/": Rule(OWNER, shows("{table}", "{code}", "{room_name}")),
    "GET seat/": Rule(EVERYBODY, shows_the_owner("/tables/{table}/")),
    # With no question pending. tests/lobby/seats/test_moving.py raises one.
    "GET seat/leave/": Rule(NOBODY),
    "POST seat/seen/<uuid:key>/": Rule(
        SIGNED_IN, lambda v: MissedHand.objects.exists() == (v.who != "owner"), prepare=_miss_the_hand
    ),
    "GET score-cards/": Rule(SIGNED_IN, shows_the_owner("{card}")),
    "GET score-cards/<uuid:card_id>/": Rule(OWNER, shows("{room_name}", "{hand}")),
    # People
    "GET friends/": Rule(SIGNED_IN, shows_the_owner("Uncle friend")),
    "GET friends/blocked/": Rule(SIGNED_IN, shows_the_owner("DELETE blocks/")),
    "GET friends/invite/": Rule(SIGNED_IN, shows_the_owner("Uncle friend")),
    "GET friends/<int:player>/": Rule(OWNER, shows("{message}"), refused=_no_conversation),
    "GET players/<int:player_id>/": Rule(SIGNED_IN, shows("{other_name}")),
    "GET leaderboards/": Rule(SIGNED_IN, shows_the_owner("{owner}"), {"game": "niuniu", "among": "friends"}),
    # Hands. A share link is for whoever holds it.
    "GET history/": Rule(SIGNED_IN, shows_the_owner("{hand}")),
    "GET hands/<uuid:key>/": Rule(OWNER, shows("{owner}", "{share}")),
    "GET hands/<uuid:key>/replay/": Rule(OWNER, shows("{owner}", '"steps"')),
    "GET hands/<uuid:key>/verify/": Rule(OWNER, shows("{commitment}", "passed")),
    "GET hands/<uuid:key>/download/": Rule(OWNER, shows("{hand}", '"script"')),
    "POST hands/<uuid:key>/share/": Rule(OWNER, effects.share_token, prepare=effects.unshare),
    "POST hands/<uuid:key>/unshare/": Rule(OWNER, lambda v: not effects.share_token(v)),
    "GET shared/<slug:key>/": Rule(EVERYBODY, shows("{owner}"), reveals=_HAND),
    "GET shared/<slug:key>/replay/": Rule(EVERYBODY, shows("{owner}", '"steps"'), reveals=_HAND),
    "GET shared/<slug:key>/verify/": Rule(EVERYBODY, shows("{commitment}", "passed"), reveals=_HAND),
    "GET shared/<slug:key>/download/": Rule(EVERYBODY, shows("{hand}", '"script"'), reveals=_HAND),
    # The butler, to whom everybody claims to be on the page of the owner's hand.
    "GET butler/": Rule(EVERYBODY, shows_the_owner("How was this hand"), {"page": "/hands/{hand}/"}),
    "POST butler/ask/": Rule(
        EVERYBODY,
        shows_the_owner("{hand}"),
        {"text": "为什么输了", "page": "/hands/{hand}/", "hand": "{hand}"},
    ),
    "GET butler/desk/": Rule(SIGNED_IN, shows_the_owner("{question}")),
    "POST butler/reminders/": Rule(SIGNED_IN, effects.checked_in, {"claim": "check_in"}),
    "POST butler/time-limit/": Rule(SIGNED_IN, lambda v: play_time.limit_of(v.me.pk) == 60, {"minutes": 60}),
    "POST butler/tickets/": Rule(
        SIGNED_IN, shows("Who runs this?"), {"text": "Who runs this?", "context": "{context}"}
    ),
    "POST butler/tickets/<int:ticket_id>/": Rule(
        OWNER, shows("{question}", "Any news?"), {"text": "Any news?"}
    ),
}
