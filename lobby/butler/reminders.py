"""List and dismiss the butler's reminders. A dismissed one returns the next day, or when its facts change."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from bowang.core import clock, money
from bowang.core.db import sql
from bowang.core.models import Policy
from bowang.core.realtime import push
from lobby.butler import play_time
from lobby.butler.models import ButlerNote, Enquiry
from wallet import grants
from wallet.models import Cause, Grant, OwnLimit
from wallet.recharge import limits

WARNING_MINUTES = 10
REPEAT_MINUTES = 30
WARNING_PERCENT = 80


class Reminder(NamedTuple):
    key: str
    text: str
    grant: Cause | None = None


class Badge(NamedTuple):
    reminders: list[str]
    """Their keys."""
    replies: dict[int, datetime]
    """The tickets with news, and when each last changed."""
    is_timed: bool
    """A reminder can fall due by the clock alone."""


def standing(user_id: int) -> list[Reminder]:
    return _standing(_note(user_id))


def badge(user_id: int) -> Badge:
    note = _note(user_id)
    unread: dict[int, datetime] = {}
    if sql.exists(Enquiry, user=user_id, is_unread=True):
        enquiries = Enquiry.objects.filter(user=user_id, is_unread=True)
        unread.update(enquiries.order_by("pk").values_list("pk", "changed_at"))
    return Badge([each.key for each in _standing(note)], unread, note.minutes_a_day is not None)


@transaction.atomic
def dismiss(*, user: User, key: str) -> None:
    note, _is_new = ButlerNote.objects.select_for_update().get_or_create(user=user)
    if key in {each.key for each in _standing(note)}:
        note.dismissed, note.dismissed_on = [*_dismissed(note), key], clock.today()
        note.save(update_fields=["dismissed", "dismissed_on"])
        push.nudge(user.pk)


def erase(user: User) -> None:
    ButlerNote.objects.filter(user=user).delete()


def _note(user_id: int) -> ButlerNote:
    return sql.get(ButlerNote, user_id) or ButlerNote(user_id=user_id)


def _dismissed(note: ButlerNote) -> list[str]:
    return list(note.dismissed) if note.dismissed_on == clock.today() else []


def _standing(note: ButlerNote) -> list[Reminder]:
    every = [*_of_time(note), *_of_spending(note.user_id), *_of_grants(note.user_id)]
    return [each for each in every if each.key not in _dismissed(note)]


def _of_time(note: ButlerNote) -> Iterator[Reminder]:
    if not (limit := note.minutes_a_day):
        return
    played = play_time.minutes_today(note.user_id)
    values = {"played": played, "limit": limit}
    if played >= limit:
        text = _("You have played %(played)s min today, and your own limit is %(limit)s. Time for a rest?")
        yield Reminder(f"time-{limit}-{(played - limit) // REPEAT_MINUTES}", text % values)
    elif played >= limit - WARNING_MINUTES:
        text = _("You have played %(played)s min today. Your own limit is %(limit)s min.")
        yield Reminder(f"time-{limit}-near", text % values)


def _of_spending(user_id: int) -> Iterator[Reminder]:
    if all(amount is None for (amount,) in sql.values_list(OwnLimit, "amount", user=user_id)):
        return
    currency = Policy.current().currency
    for each in limits.allowances(User(pk=user_id)):
        if each.used and each.own.amount is not None and each.used * 100 >= each.own.amount * WARNING_PERCENT:
            if each.period == limits.Period.DAY:
                text = _("Today's orders come to %(used)s. Your own limit is %(limit)s.")
            else:
                text = _("This month's orders come to %(used)s. Your own limit is %(limit)s.")
            values = {
                "used": money.shown(each.used, currency),
                "limit": money.shown(each.own.amount, currency),
            }
            yield Reminder(f"{each.period}-{'near' if each.left else 'reached'}", text % values)


def _of_grants(user_id: int) -> Iterator[Reminder]:
    for cause, amount in grants.offers(user_id):
        values = {"beans": f"{amount:,}"}
        if cause == Cause.CHECK_IN:
            yield Reminder(cause.value, _("Today's check-in is waiting: %(beans)s beans.") % values, cause)
        elif cause == Cause.RELIEF:
            had = Grant.objects.filter(user=user_id, cause=cause, day=clock.today()).count()
            yield Reminder(f"{cause}-{had}", _("You can claim relief: %(beans)s beans.") % values, cause)
