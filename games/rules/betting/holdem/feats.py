"""The achievements of Hold'em, and which of its hands earn anything, for its listing."""

from games.rules.betting.common.ranking import Category
from games.rules.contract import gettext_noop as _
from games.rules.honours import Feat, Played


def is_contested(played: Played) -> bool:
    """To fold at once is to resign, and a pot that is taken before the flop was not played for."""
    return bool(played.details["board"]) and any(action["type"] != "fold" for action in played.actions)


def _shows_a_full_house(played: Played) -> bool:
    shown = played.details["shown"][played.seat]
    return bool(shown) and Category[shown["category"].upper()] >= Category.FULL_HOUSE


FEATS = (
    Feat(
        "full_house",
        _("A house full"),
        _("Win a Hold'em showdown with a full house or better."),
        _shows_a_full_house,
    ),
)
