"""What a page and its twin in the API must both bring about."""

from accounts import services
from accounts.models import User
from games.registry import GAMES
from games.tables.models import Participant
from games.tables.replays import history
from lobby.matchmaking import matching
from lobby.matchmaking.models import Ticket
from wallet import ledger
from wallet.models import Cause, Grant, Order, OwnLimit, Payer
from wallet.recharge import safeguards

NEW_PASSWORD = "jasmine tea at ten"
NEW_ACCOUNT = {"username": "newcomer", "password": NEW_PASSWORD}
RECOVERY = {"username": "{login}", "code": "{recovery_code}", "password": NEW_PASSWORD}
PASSWORD_CHANGE = {"current": "{password}", "password": NEW_PASSWORD}
CONSENT = {"current": "{password}", "confirm": True}
PURCHASE = {"offer": "{offer}", "channel": "offline"}
# The blocked player's own data holds the messages that they were sent, and the table that they watched.
ONCE_SHARED = ("message", "table")


def registered(v):
    return v.me.username == "newcomer" and v.me.check_password(NEW_PASSWORD)


def recovered(v):
    return User.objects.get(username=v.words["login"]).check_password(NEW_PASSWORD)


def has_new_password(v):
    return v.me.check_password(NEW_PASSWORD)


def has_new_recovery_code(v):
    return v.me.recovery_digest not in ("", v.world.people[v.who].recovery_digest)


def new_code(world, user):
    services.new_recovery_code(user=user, reader=user)


def deleted(v):
    own_bots = [v.words["bot"]] if v.who == "owner" else []
    gone = User.objects.exclude(deleted_at=None).order_by("pk").values_list("pk", flat=True)
    return list(gone) == [v.world.people[v.who].pk, *own_bots]


def exported(v):
    return v.json["account"]["id"] == v.me.pk and bool(v.json["hands"]) == (v.who == "owner")


def checked_in(v):
    return Grant.objects.filter(user=v.me, cause=Cause.CHECK_IN).exists()


def ordered(v):
    return Order.objects.filter(user=v.me, pack="A small bag", status="pending").exists()


def order_has(**fields):
    return lambda v: Order.objects.filter(number=v.words["order"], **fields).exists()


def redeemed(v):
    return ledger.balance(v.me.pk).free == 15_000


def forget_age(world, user):
    Payer.objects.filter(user=user).delete()


def is_adult(v):
    return safeguards.declared_adult(v.me)


def has_a_limit(v):
    return OwnLimit.objects.filter(user=v.me, period="day", amount=5_00).exists()


def is_on_a_break(v):
    return safeguards.excluded_until(v.me)


def at_a_new_table(kind):
    return lambda v: v.table.terms.kind == kind and v.table.users == {v.me.pk}


def in_the_room(v):
    return v.table.id == v.words["table"]


def queue(world, user):
    listed = GAMES["niuniu"].listing
    matching.enter(user=user, listed=listed, tier=listed.tiers[0], patience=matching.API_PATIENCE)


def queued(v):
    return Ticket.objects.filter(user=v.me).exists()


def unshare(world, user):
    history.unshare(part=Participant.objects.get(user=world.owner))


def share_token(v):
    return history.share_token(Participant.objects.get(user=v.world.owner))
