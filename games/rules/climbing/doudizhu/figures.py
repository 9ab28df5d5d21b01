"""Dou Dizhu's figures for the page of insight: the results as landlord and as farmer."""

from games.rules.contract import gettext_noop as _
from games.rules.figures import Figure, Played


def _is_landlord(hand: Played) -> bool:
    return bool(hand.details["landlord"] == hand.seat)


def _is_farmer(hand: Played) -> bool:
    """A duplicate hand that everybody passed has no farmers."""
    return hand.details["landlord"] not in (None, hand.seat)


FIGURES = (
    Figure("landlord", _("Hands as landlord"), _is_landlord),
    Figure(
        "landlord_wins", _("Wins as landlord"), lambda h: h.won if _is_landlord(h) else None, charted=True
    ),
    Figure("farmer_wins", _("Wins as farmer"), lambda h: h.won if _is_farmer(h) else None, charted=True),
    Figure(
        "landlord_points", _("Average as landlord"), lambda h: h.points if _is_landlord(h) else None, "points"
    ),
    Figure("farmer_points", _("Average as farmer"), lambda h: h.points if _is_farmer(h) else None, "points"),
)
