"""Open, answer and close support tickets (工单), for the butler's panel and the back-office."""

from django.core import signing
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts import deletion
from accounts.models import User
from bowang.core import clock, journal, text
from bowang.core.errors import Refusal
from bowang.core.limits import Limit
from bowang.core.realtime import push
from games.rules.contract import Json
from lobby.butler import play_time
from lobby.butler.answers import Answer
from lobby.butler.models import Enquiry, EnquiryMessage
from lobby.butler.scene import Scene

LONGEST_MESSAGE = 500
LONGEST_REPLY = 2000
NEW = Limit("tickets", most=5, seconds=3600)
FOLLOW_UPS = Limit("ticket-messages", most=20, seconds=3600)
_LONGEST_QUOTE = 2000

State = Enquiry.State


def seal(user: User, scene: Scene, answer: Answer) -> str:
    """The context of a ticket about this answer. It is signed, so staff can trust what the butler said."""
    hand = answer.hand or (scene.part and str(scene.part.hand_id))
    context = {
        "page": scene.page,
        "table_id": scene.table and scene.table.id,
        "hand_id": hand or (scene.table and scene.table.hand and scene.table.hand.id),
        "order_id": answer.order or (scene.order and scene.order.pk),
        "said": "" if answer.is_live else "\n".join(answer.lines())[:_LONGEST_QUOTE],
    }
    return signing.dumps(context, salt=_salt(user), compress=True)


def open_ticket(*, user: User, words: str, context: str) -> Enquiry:
    words = _cleaned(words, LONGEST_MESSAGE)
    try:
        sealed = signing.loads(context, salt=_salt(user))
    except signing.BadSignature:
        raise Refusal("invalid", _("That request was malformed or too large.")) from None
    NEW.spend(user.pk)
    with transaction.atomic():
        deletion.hold_off(user)
        now = clock.now()
        ticket = Enquiry.objects.create(user=user, created_at=now, changed_at=now, **sealed)
        ticket.messages.create(text=words, sent_at=now)
    return ticket


def own(user: User) -> QuerySet[Enquiry]:
    return (
        Enquiry.objects.filter(user=user).order_by("-is_unread", "-changed_at").prefetch_related("messages")
    )


def ticket_for(user: User, number: int) -> Enquiry:
    """The only way to fetch a player's ticket. Somebody else's looks like none at all."""
    if ticket := own(user).filter(pk=number).first():
        return ticket
    raise Refusal("no_such_ticket", _("There is no such ticket."), status=404)


def follow_up(*, ticket: Enquiry, words: str) -> None:
    words = _cleaned(words, LONGEST_MESSAGE)
    FOLLOW_UPS.spend(ticket.user_id)
    with transaction.atomic():
        _move(ticket, State.WAITING)
        ticket.messages.create(text=words, sent_at=clock.now())


def mark_read(*, ticket: Enquiry) -> None:
    """Unless staff have written again since it was fetched."""
    if Enquiry.objects.filter(pk=ticket.pk, is_unread=True, changed_at=ticket.changed_at).update(
        is_unread=False
    ):
        push.nudge(ticket.user_id)


@transaction.atomic
def reply(*, staff: User, ticket: Enquiry, words: str, and_close: bool = False) -> None:
    words = _cleaned(words, LONGEST_REPLY)
    _move(ticket, State.ANSWERED, is_unread=True)
    ticket.messages.create(staff=staff, text=words, sent_at=clock.now())
    # Without the words: an entry outlives the account, and they must not.
    journal.record(staff, "ticket.reply", ticket, player=ticket.user_id)
    if and_close:
        close(staff=staff, ticket=ticket)
    push.nudge(ticket.user_id)


@transaction.atomic
def close(*, staff: User, ticket: Enquiry) -> None:
    _move(ticket, State.CLOSED, is_unread=True)
    journal.record(staff, "ticket.close", ticket, player=ticket.user_id)
    push.nudge(ticket.user_id)


def export(user: User) -> Json:
    def shown(message: EnquiryMessage) -> Json:
        return {"from_staff": message.is_from_staff, "text": message.text, "sent_at": message.sent_at}

    kept = ("id", "state", "created_at", "page", "said")
    tickets = [
        {name: getattr(ticket, name) for name in kept} | {"messages": list(map(shown, ticket.messages.all()))}
        for ticket in own(user).order_by("pk")
    ]
    return {"minutes_a_day": play_time.limit_of(user.pk), "tickets": tickets}


def erase(user: User) -> None:
    Enquiry.objects.filter(user=user).delete()


def _move(ticket: Enquiry, state: State, **changes: bool) -> None:
    unclosed = Enquiry.objects.filter(pk=ticket.pk).exclude(state=State.CLOSED)
    if not unclosed.update(state=state, changed_at=clock.now(), **changes):
        raise Refusal("already_closed", _("This ticket is closed."), status=409)


def _cleaned(words: str, longest: int) -> str:
    words = words.replace("\r\n", "\n")
    if len(words) > longest:
        raise Refusal("too_long", _("Please keep it within %(most)s characters.") % {"most": longest})
    if not (cleaned := "\n".join(filter(None, map(text.one_line, words.splitlines())))):
        raise Refusal("empty", _("Please write something first."))
    return cleaned


def _salt(user: User) -> str:
    return f"ticket of {user.pk}"
