"""The data behind the rules page."""

from games.rules.climbing.common.ranks import RANKS, picture
from games.rules.climbing.doudizhu.game import DOUBLING_SECONDS, FIRST_LEAD_SECONDS, TURN_SECONDS, DouDizhu
from games.rules.climbing.doudizhu.kinds import KINDS, SOFT_BOMB, WILD_BOMB, Kind
from games.rules.climbing.doudizhu.scoring import bomb_factor
from games.rules.contract import gettext_noop as _

EXAMPLE_WILD = "9"
EXAMPLES = {
    "single": ("K", ""),
    "pair": ("88", _("The jokers are never a pair.")),
    "triple": ("777", ""),
    "triple_single": ("777J", _("A joker will do.")),
    "triple_pair": ("777JJ", ""),
    "straight": ("TJQKA", _("Five or more in a row.")),
    "pair_chain": ("556677", _("Three or more pairs in a row.")),
    "plane": ("JJJQQQ", _("Two or more trios in a row.")),
    "plane_singles": ("JJJQQQ58", _("One card for each trio.")),
    "plane_pairs": ("JJJQQQ5588", _("One pair for each trio, all of different ranks.")),
    "four_singles": ("66668K", _("A pair will do. This is no bomb.")),
    "four_pairs": ("666688KK", _("Pairs of different ranks. This is no bomb.")),
    "soft_bomb": ("AAA9", _("A bomb made with wild cards. Any natural bomb beats it.")),
    "bomb": ("5555", _("Beats every play above, and any lower bomb.")),
    "wild_bomb": ("9999", _("Beats every other bomb.")),
    "rocket": ("BR", _("Beats everything.")),
}


def kinds_of(game: DouDizhu) -> list[Kind]:
    return [kind for kind in KINDS if game.has_wilds or kind not in (SOFT_BOMB, WILD_BOMB)]


def handbook(game: DouDizhu) -> dict[str, object]:
    kinds = kinds_of(game)
    return {
        "turn_seconds": TURN_SECONDS,
        "lead_seconds": FIRST_LEAD_SECONDS,
        "doubling_seconds": DOUBLING_SECONDS,
        "order": picture("".join(sorted({card[0] for card in game.deck}, key=RANKS.index))),
        "kinds": [(kind.name, picture(EXAMPLES[kind.id][0]), EXAMPLES[kind.id][1]) for kind in kinds],
        "bombs": [(kind.name, bomb_factor(kind, wild=game.has_wilds)) for kind in kinds if kind.power],
        "two_readings": picture("4567" + EXAMPLE_WILD),
    }
