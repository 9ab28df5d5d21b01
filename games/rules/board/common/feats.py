"""Which board games earn anything, and the achievement of winning one on the board. For their listings."""

from games.rules.board.common.presenting import ENDINGS
from games.rules.honours import Feat, Played

FEWEST_PLIES = 9
"""The shortest win at gomoku."""
FEWEST_PLIES_IF_GIVEN_UP = 20


def is_contested(played: Played) -> bool:
    is_given_up = played.details["reason"] in ENDINGS
    return bool(played.details["plies"] >= (FEWEST_PLIES_IF_GIVEN_UP if is_given_up else FEWEST_PLIES))


def won_by(reason: str, name: str, description: str) -> Feat:
    """Not from a position that a room's host has set up."""

    def is_done(played: Played) -> bool:
        return played.details["reason"] == reason and "position" not in played.options

    return Feat(reason, name, description, is_done)
