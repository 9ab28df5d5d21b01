"""Send, accept and dismiss invitations to a private room, between friends."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from accounts import friends
from accounts.models import Friendship, User
from bowang.core import clock
from bowang.core.db import sql
from bowang.core.errors import Refusal
from bowang.core.limits import Limit
from bowang.core.realtime import push
from games.registry import GAMES
from games.rules.listing import Listing
from games.tables import offering
from games.tables.models import SeatClaim
from games.tables.storage import store
from lobby.rooms import services as rooms
from lobby.rooms.models import Room
from lobby.social.models import Invitation
from lobby.social.payloads import AnswerFrame, OpenInvitation, Profile

LIFETIME = timedelta(minutes=10)
_INVITATIONS = Limit("invitation", most=60, seconds=600)
_REPEATS = Limit("invitation-again", most=5, seconds=600)


def standing(user_id: int) -> QuerySet[Invitation]:
    """Sent and received. Nothing has to remember to cancel one: it stands only while all this is true."""
    if not (sql.exists(Invitation, sender=user_id) or sql.exists(Invitation, recipient=user_id)):
        return Invitation.objects.none()
    return _standing(Q(sender=user_id) | Q(recipient=user_id))


def received_by(users: QuerySet[User]) -> QuerySet[Invitation]:
    """Those that stand."""
    return _standing(Q(recipient__in=users))


def _standing(whose: Q) -> QuerySet[Invitation]:
    sender, recipient = OuterRef("sender"), OuterRef("recipient")
    seats = SeatClaim.objects.filter(table=OuterRef("room__table"))
    pair = Q(first=sender, second=recipient) | Q(first=recipient, second=sender)
    found = Invitation.objects.filter(
        whose,
        Exists(seats.filter(user=sender)),
        ~Exists(seats.filter(user=recipient)),
        Exists(Friendship.objects.filter(pair, accepted=True)),
        expires_at__gt=clock.now(),
        room__table__is_open=True,
        sender__is_active=True,
    ).exclude(room__table__game__in=offering.switched_off())
    return found.select_related("sender", "recipient", "room__table")


def room_of(user: User) -> Room | None:
    seat = SeatClaim.objects.filter(user=user).values("table")
    return rooms.open_rooms().filter(table__in=seat).first()


def invite(*, user: User, friend: User, listed: Listing | None, new_room: bool = False) -> Invitation:
    """To the sender's room. If they are in none, or want a new one, it is opened for the `listed` game.

    Twice is harmless.
    """
    friends.require(user, friend)
    if sent := standing(user.pk).filter(sender=user, recipient=friend).first():
        return sent
    _INVITATIONS.spend(user.pk)
    _REPEATS.spend((user.pk, friend.pk))
    with transaction.atomic():
        friends.lock(user, friend)
        room = (None if new_room else room_of(user)) or _open_room(user, listed)
        table = store.load(str(room.table_id))
        if friend.pk in table.users:
            raise Refusal("already_here", _("That friend is already in your room."), status=409)
        if len(table.occupied) == len(table.seats):
            raise Refusal("table_full", _("Every seat at that table is taken."), status=409)
        # A new row, so that a tap on the old invitation cannot lead to another room.
        lapsed = Q(expires_at__lte=clock.now()) | Q(recipient=friend) & ~Q(room=room)
        Invitation.objects.filter(lapsed, sender=user).delete()
        invitation, _is_new = Invitation.objects.update_or_create(
            sender=user, recipient=friend, defaults={"room": room, "expires_at": clock.now() + LIFETIME}
        )
        _nudge_both(invitation)
    return invitation


@transaction.atomic
def accept(*, user: User, invitation_id: int) -> Room:
    """If the seat is refused, the invitation stays."""
    invitation = _take(standing(user.pk).filter(recipient=user), invitation_id)
    rooms.join(user=user, room=invitation.room, invited=True)
    _tell_sender(invitation, accepted=True)
    return invitation.room


@transaction.atomic
def dismiss(*, user: User, invitation_id: int) -> None:
    """Decline it, or withdraw one's own."""
    invitation = _take(standing(user.pk), invitation_id)
    if invitation.recipient_id == user.pk:
        _tell_sender(invitation, accepted=False)


def describe(invitation: Invitation) -> OpenInvitation:
    """Without the room's code, which a recipient could pass on."""
    game = invitation.room.table.game
    return {
        "id": invitation.pk,
        "sender": _profile(invitation.sender),
        "recipient": _profile(invitation.recipient),
        "game": game,
        "game_name": _(GAMES[game].listing.name),
        "ms_left": max((invitation.expires_at - clock.now()) // timedelta(milliseconds=1), 0),
    }


def _profile(user: User) -> Profile:
    return {"id": user.pk, "nickname": user.nickname, "avatar": user.avatar}


def _open_room(user: User, listed: Listing | None) -> Room:
    if listed is None:
        raise Refusal("no_room", _("You are not in a room. Choose a game to open one."), status=409)
    return rooms.create(user=user, listed=listed, seats=listed.seats, options={})


def _take(among: QuerySet[Invitation], invitation_id: int) -> Invitation:
    """Of two answers at once, only one deletes the row."""
    invitation = among.filter(pk=invitation_id).first()
    if invitation is None or not Invitation.objects.filter(pk=invitation.pk).delete()[0]:
        raise Refusal("no_such_invitation", _("That invitation is no longer open."), status=404)
    _nudge_both(invitation)
    return invitation


def _nudge_both(invitation: Invitation) -> None:
    push.nudge(invitation.sender_id)
    push.nudge(invitation.recipient_id)


def _tell_sender(invitation: Invitation, *, accepted: bool) -> None:
    player = _profile(invitation.recipient)
    frame: AnswerFrame = {
        "type": "answer",
        "invitation": invitation.pk,
        "player": player,
        "accepted": accepted,
    }
    push.notify(invitation.sender_id, frame)
