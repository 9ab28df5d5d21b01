"""The `Illegal` errors that many games raise, such as a move out of turn."""

from games.rules.contract import Illegal
from games.rules.contract import gettext_noop as _


def not_a_move() -> Illegal:
    return Illegal("illegal_action", _("That is not a move in this game."))


def not_now() -> Illegal:
    return Illegal("illegal_action", _("You cannot do that now."))


def out_of_turn() -> Illegal:
    return Illegal("out_of_turn", _("It is another player's turn."))
