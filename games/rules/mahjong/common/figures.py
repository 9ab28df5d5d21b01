"""Mahjong's figures for the page of insight: winning, drawing one's own win, and dealing in."""

from collections.abc import Callable
from typing import NamedTuple

from games.rules.contract import Payload
from games.rules.contract import gettext_noop as _
from games.rules.figures import Figure, Played


class _Win(NamedTuple):
    seat: int
    source: int | None
    """Who discarded the tile or had their kong robbed. None for a self-draw."""


def _listed(details: Payload) -> list[_Win]:
    return [_Win(win["seat"], win["source"]) for win in details["wins"]]


def _of_two(details: Payload) -> list[_Win]:
    if (winner := details["winner"]) is None:
        return []
    return [_Win(winner, 1 - winner if details["by"] in ("discard", "robbing") else None)]


def _figures(wins: Callable[[Payload], list[_Win]]) -> tuple[Figure, ...]:
    """By the hand, so one with several wins, as in 血流成河, counts once."""

    def won(hand: Played) -> bool:
        return any(win.seat == hand.seat for win in wins(hand.details))

    def self_drew(hand: Played) -> bool | None:
        return _Win(hand.seat, None) in wins(hand.details) if won(hand) else None

    def dealt_in(hand: Played) -> bool:
        return any(win.source == hand.seat for win in wins(hand.details))

    return (
        Figure("mahjong", _("Went out"), won, charted=True),
        Figure("dealt_in", _("Dealt in"), dealt_in, charted=True),
        Figure("self_draw", _("Self-draws among wins"), self_drew),
        Figure("win_points", _("Average winning hand"), lambda h: h.points if won(h) else None, "points"),
        Figure(
            "deal_in_points",
            _("Average when dealing in"),
            lambda h: h.points if dealt_in(h) else None,
            "points",
        ),
    )


FIGURES = _figures(_listed)
TWO_PLAYER_FIGURES = _figures(_of_two)
