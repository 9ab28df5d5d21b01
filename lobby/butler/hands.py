"""One finished hand, itemised for one of its players."""

from django.urls import reverse
from django.utils.translation import gettext as _

from bowang.core import clock
from games.registry import GAMES
from games.rules.contract import Json
from games.tables.models import HandRecord, Participant
from lobby.butler.answers import Link, Part, signed
from lobby.remarks import say


def account(part: Participant) -> Part:
    hand, seat = part.hand, part.seat
    assert hand.result
    assert hand.ended_at
    result, (listing, bots) = hand.result, GAMES[hand.game]
    heading = Part(title=_(listing.name), subtitle=clock.shown(hand.ended_at))
    if result["void"]:
        return heading._replace(lines=[_("This hand was voided, and every stake was returned.")])

    steps = listing.itemiser(result, seat) if listing.itemiser else []
    items = [(say(listing, step.label), step.amount.replace("-", "−")) for step in steps]
    total, lines = (_("Your points"), signed(part.points)), []
    if result["players"][seat]["fled"]:
        lines.append(
            _("You left in mid-hand, or were disconnected too long: %(cost)s")
            % {"cost": _(listing.fleeing_cost)}
        )
    if result["beans"]:
        if result["base"] != 1:
            items += [total, (_("Base"), f"×{result['base']:,}")]
        if cut := result["cuts"][seat]:
            items.append((_("Before the cut"), signed(part.points * result["base"])))
            lines.append(_why_cut(cut, hand.terms))
        total = (_("Change in beans"), signed(part.beans))
        if hand.status == HandRecord.Status.UNSETTLED:
            lines.append(_("This result is still on its way to your balance."))
    else:
        lines.append(_("No beans were at stake in this hand."))
    links = [Link(_("Replay"), reverse("replay", args=[hand.id]))]
    if bots.coach:
        links.append(Link(_("Review"), reverse("review", args=[hand.id])))
    return heading._replace(items=items, total=total, lines=lines, links=links)


def holding(beans: int) -> str:
    return _("%(beans)s of your beans are held for a hand, and come back with its result.") % {
        "beans": f"{beans:,}"
    }


def _why_cut(cut: str, terms: Json) -> str:
    return {
        "cap": _("Cut to this table's cap of %(cap)s beans a hand.") % {"cap": f"{terms['tier']['cap']:,}"},
        "balance": _("Cut to the beans that you had at the deal."),
        "others": _("Cut because nobody wins or loses more than they had at the deal."),
        "forfeit": _("This hall passes on %(percent)s per cent of a forfeit.")
        % {"percent": terms["forfeit_percent"]},
    }[cut]
