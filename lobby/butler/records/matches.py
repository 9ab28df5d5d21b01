"""Add the match to a hand's account, in a game that is staked by the match. `hands` calls this."""

from django.utils.translation import gettext as _

from games.tables.models import HandRecord, Participant
from lobby.butler.answers import Part, signed


def account(part: Participant) -> Part:
    """It has a total only if this hand ended the match."""
    result, seat = part.hand.result, part.seat
    assert result
    by_match, match = result["by_match"], result["match"]
    lines = [of_stakes(part.hand) or _("No beans were at stake in this hand.")]
    if not match:
        if (deposit := by_match["deposited"][seat]) > 0:
            text = _("You also put %(points)s points on the table. They count when somebody wins them.")
            lines.insert(0, text % {"points": f"{deposit:,}"})
        return Part(lines)

    points, bonus = match["points"][seat], by_match["bonus"][seat]
    items = [(_("Earlier hands"), signed(points - bonus - part.points))] if match["played"] > 1 else []
    items.append((_("For place %(place)s") % {"place": match["places"][seat]}, signed(bonus)))
    total = (_("The match's result"), signed(points))
    if by_match["uncut"] is None:
        return Part(lines, items=items, total=total)
    per_base = by_match["points_per_base"]
    items += [total, (_("Base"), f"×{result['base']:,}" + (f" ÷ {per_base:,}" if per_base > 1 else ""))]
    if result["cuts"][seat]:
        items.append((_("Before the cut"), signed(by_match["uncut"][seat])))
    if part.hand.status == HandRecord.Status.UNSETTLED:
        lines.append(_("This result is still on its way to your balance."))
    return Part(lines, items=items, total=(_("Change in beans"), signed(part.beans)))


def of_stakes(hand: HandRecord) -> str:
    """Empty unless beans were staked on this hand's match. static/kit/match-result.js says the same."""
    assert hand.result
    return {
        "held": _("Beans are settled once, when the match ends."),
        "paid": _("These beans are for the whole match."),
        "returned": _("The match was called off, so every stake goes back."),
    }.get(hand.result.get("by_match", {}).get("stakes"), "")
