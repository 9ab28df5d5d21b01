"""Answer questions about a player's own seat, balance and limits."""

from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from bowang.core import clock, money
from bowang.core.models import Policy
from games.tables.replays import history
from lobby.butler import play_time
from lobby.butler.answers import Answer, Link, Part, Question, saying
from lobby.butler.records import owing
from lobby.butler.scene import Scene
from lobby.matchmaking.models import Ticket
from lobby.rooms.models import Room
from wallet import grants, ledger
from wallet.models import Cause
from wallet.recharge import limits as spending
from wallet.recharge import safeguards


def table(user: User, question: Question, scene: Scene) -> Answer:
    if not (found := scene.table):
        if Ticket.objects.filter(user=user).exists():
            return saying(
                _("You have no seat yet: you asked for a quick match."),
                links=[Link(_("Quick match"), reverse("match"))],
            )
        return saying(_("You are not seated at any table."))
    terms, seat = found.terms, found.seat_of(user.pk)
    if terms.tier:
        kind = _(terms.tier.name)
    elif room := Room.objects.filter(table__pk=found.id).first():
        kind = f"{_('Room')} {room.code}"
    else:
        kind = _("Room") if found.is_room else _("Practice")
    if found.stakes:
        line = _("You are in the middle of a match there.")
    elif seat is None or not found.is_playing(seat):
        line = _("You are seated there, between hands.")
    elif found.would_flee(seat):
        line = _("You are in the middle of a hand there.")
    else:
        line = _("Your part in the hand there is over, so you may leave freely.")
    links = (
        [] if scene.is_at_own_table else [Link(_("Back to your table"), reverse("table", args=[found.id]))]
    )
    return Answer([Part([line], history.game_name(terms.game), kind, links=links)])


def balance(user: User, question: Question, scene: Scene) -> Answer:
    beans, policy = ledger.balance(user.pk), Policy.current()
    due = {offer.cause for offer in grants.offers(user.pk)}
    lines = [*owing.held(user), *owing.debt(user)]
    if policy.check_in_beans:
        text = (
            _("Today's check-in is waiting: %(beans)s beans.")
            if Cause.CHECK_IN in due
            else _("You have checked in today. Tomorrow's brings %(beans)s beans.")
        )
        lines.append(text % {"beans": f"{grants.check_in_beans(policy, grants.check_ins(user.pk)):,}"})
    if policy.relief_beans and policy.reliefs_a_day:
        left = grants.reliefs_left(policy, user.pk)
        values = {
            "beans": f"{policy.relief_beans:,}",
            "below": f"{policy.broke_below:,}",
            "times": left,
        }
        if Cause.RELIEF in due:
            lines.append(_("You can claim relief: %(beans)s beans.") % values)
        elif not left:
            lines.append(_("You have had all of today's relief."))
        else:
            lines.append(
                _("Below %(below)s beans you can claim %(beans)s as relief. Claims left today: %(times)s.")
                % values
            )
    link = Link(_("Statement"), reverse("statement"))
    return Answer([Part(lines, total=(_("Your beans"), f"{beans.total:,}"), links=[link])])


def limits(user: User, question: Question, scene: Scene) -> Answer:
    policy = Policy.current()
    items = [
        (
            str(each.period.label),
            f"{money.shown(each.used, policy.currency)} / {money.shown(each.most, policy.currency)}",
        )
        for each in spending.allowances(user)
    ]
    lines = []
    if until := safeguards.excluded_until(user):
        lines.append(
            _("You are taking a break from recharging until %(time)s.") % {"time": clock.shown(until)}
        )
    paying = Part(
        [*lines, *owing.debt(user)],
        _("Spending limits"),
        items=items,
        links=[Link(_("Change them"), reverse("limits"))],
    )

    values = {"played": play_time.minutes_today(user.pk), "limit": play_time.limit_of(user.pk)}
    if values["limit"]:
        played = _("You have played %(played)s min today. Your own limit is %(limit)s min.")
    else:
        played = _("You have played %(played)s min today, and have set no limit.")
    cap = _("Bean tables close for the day once you are %(cap)s beans up or down.") % {
        "cap": f"{policy.daily_result_cap:,}"
    }
    return Answer([paying, Part([played % values, cap], _("Play time"))], shows_time_limit=True)
