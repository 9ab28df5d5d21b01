"""Itemise one finished hand for one of its players, for answers about beans and rules."""

from collections.abc import Sequence

from django.urls import reverse
from django.utils.translation import gettext as _

from bowang.core import clock
from games.registry import GAMES
from games.rules.contract import Json
from games.rules.explaining import Item
from games.tables import cast
from games.tables.models import HandRecord, Participant
from games.tables.replays import history
from games.tables.replays.hand_access import Viewing
from lobby.butler.answers import Link, Part, signed
from lobby.butler.records import matches
from lobby.catalogue.remarks import say
from lobby.history import replays


def account(part: Participant) -> Part:
    hand, seat = part.hand, part.seat
    assert hand.result
    assert hand.ended_at
    result, (listing, bots) = hand.result, GAMES[hand.game]
    heading = Part(title=_(listing.name), subtitle=clock.shown(hand.ended_at))
    if result["void"]:
        return heading._replace(lines=_of_void(hand, result))

    items = [(say(listing, step.label), step.amount.replace("-", "−")) for step in steps(part)]
    total, lines = (_("Your points"), signed(part.points)), []
    if result["players"][seat]["fled"]:
        text = (
            _("You left before the match was over: %(cost)s")
            if "by_match" in result
            else _("You left in mid-hand, or were disconnected too long: %(cost)s")
        )
        lines.append(text % {"cost": _(listing.fleeing_cost)})
    if "by_match" in result:
        of_match = matches.account(part)
        if of_match.total:
            items, total = [*items, (_("This hand"), total[1]), *of_match.items], of_match.total
        lines += of_match.lines
        if result["cuts"] and result["cuts"][seat]:
            lines += _why_cut(hand, result, seat)
    elif result["beans"]:
        if result["base"] != 1:
            items += [total, (_("Base"), f"×{result['base']:,}")]
        if result["cuts"][seat]:
            items.append((_("Before the cut"), signed(part.points * result["base"])))
            lines += _why_cut(hand, result, seat)
        total = (_("Change in beans"), signed(part.beans))
        if hand.status == HandRecord.Status.UNSETTLED:
            lines.append(_("This result is still on its way to your balance."))
    else:
        lines.append(_("No beans were at stake in this hand."))
    links = [Link(_("Replay"), reverse("replay", args=[hand.id]))]
    if bots.coach:
        links.append(Link(_("Review"), reverse("review", args=[hand.id])))
    return heading._replace(items=items, total=total, lines=lines, links=links)


def steps(part: Participant) -> Sequence[Item]:
    """The game's own, which lead to the player's points. A void hand has none."""
    viewing = Viewing(part.hand, part.seat)
    if viewing.result["void"] or not (itemiser := viewing.listing.itemiser):
        return []
    return itemiser(viewing.result | {"view": history.last_view(viewing)}, part.seat)


def _of_void(hand: HandRecord, result: Json) -> list[str]:
    if of_match := matches.of_stakes(hand):
        stakes = f"{_('This hand was voided, so it does not count.')} {of_match}"
    elif not result["beans"]:
        stakes = _("This hand was voided, so it does not count.")
    elif hand.status == HandRecord.Status.UNSETTLED:
        stakes = _("This hand was voided, and your stake is on its way back.")
    else:
        stakes = _("This hand was voided, and every stake was returned.")
    return [*filter(None, [replays.why_void(result.get("void_reason"))]), stakes]


def _why_cut(hand: HandRecord, result: Json, seat: int) -> list[str]:
    """A seat whose cut is `others` met no limit of its own, so the cause is told by the seats that did.

    static/kit/cuts.js says the same on the result sheet.
    """
    cuts, cap = result["cuts"], f"{hand.terms['tier']['cap']:,}"
    words = _limit_words(is_match="by_match" in result)
    if cuts[seat] in ("cap", "balance"):
        return [words[f"own {cuts[seat]}"] % {"cap": cap}]
    limits = [
        words["bot" if player["bot"] and cuts[each] != "cap" else cuts[each]]
        % {"name": cast.shown_name(player), "cap": cap}
        for each, player in enumerate(cast.all_in_character(hand.table_id, history.players(hand)))
        if player and each in _causes(result, seat)
    ]
    if cuts[seat] == "forfeit":
        percent = {"percent": hand.terms["forfeit_percent"]}
        return [*limits, _("This hall passes on %(percent)s per cent of a forfeit.") % percent]
    if not limits:
        return [_("Nobody wins or loses more than the table's cap, or than they had at the deal.")]
    return [*limits, _("Your amount was cut to match.")]


def _causes(result: Json, seat: int) -> set[int]:
    """The seats that met a limit. Where a game lists payments, those that this seat's lead to."""
    cuts = result["cuts"]
    limited = {each for each, cut in enumerate(cuts) if cut in ("cap", "balance")}
    payments = () if "by_match" in result else result["details"].get("payments", ())
    pairs = [{each["payer"], each["payee"]} for each in payments]
    reached = {seat}
    for _seat in cuts:
        reached = reached.union(*(pair for pair in pairs if pair & reached))
        if reached & limited:
            return reached & limited
    return limited


def _limit_words(*, is_match: bool) -> dict[str, str]:
    bot = _("%(name)s could win or lose only what the hall staked for it.")
    if is_match:
        return {
            "own cap": _("Cut to this table's cap of %(cap)s beans a match."),
            "own balance": _("Cut to the beans that you had when the match began."),
            "cap": _("%(name)s reached this table's cap of %(cap)s beans a match."),
            "balance": _("%(name)s could win or lose only the beans that they had when the match began."),
            "bot": bot,
        }
    return {
        "own cap": _("Cut to this table's cap of %(cap)s beans a hand."),
        "own balance": _("Cut to the beans that you had at the deal."),
        "cap": _("%(name)s reached this table's cap of %(cap)s beans a hand."),
        "balance": _("%(name)s could win or lose only the beans that they had at the deal."),
        "bot": bot,
    }
