"""The options that a Sichuan mahjong room may choose. Bean tables play the first of each."""

from collections.abc import Mapping

from games.rules.contract import Option
from games.rules.contract import gettext_noop as _

_COUNTED = {"on": _("Counted"), "off": _("Not counted")}
_NOT_COUNTED = dict(reversed(_COUNTED.items()))

OPTIONS = (
    Option("exchange", _("Passing three tiles"), {"on": _("Pass three"), "off": _("No passing")}),
    Option(
        "cap",
        _("Fan cap"),
        {"4": _("4 fan (16 points)"), "3": _("3 fan (8 points)"), "5": _("5 fan (32 points)")},
    ),
    Option("self_draw", _("A self-draw adds"), {"point": _("One point"), "fan": _("One fan")}),
    Option(
        "blossom",
        _("A blossom on a claimed kong"),
        {"discard": _("Paid as a discard"), "self_draw": _("Paid as a self-draw")},
    ),
    Option("terminals", _("Terminals and generals"), _NOT_COUNTED),
    Option("closed", _("Closed hand and middle tiles"), _NOT_COUNTED),
    Option("blessings", _("Heavenly and earthly wins"), _COUNTED),
)

OPTIONAL_FANS = {
    ("terminals", "on"): ("带幺九", "将对", "将七对"),
    ("closed", "on"): ("门清", "中张"),
    ("blessings", "on"): ("天胡", "地胡"),
    ("self_draw", "fan"): ("自摸",),
}
"""Each counts only with this choice."""


def left_out(options: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(
        fan for (option, choice), fans in OPTIONAL_FANS.items() if options[option] != choice for fan in fans
    )
