"""The titles and achievements that the mahjong games share, for `lobby.progress`."""

from collections.abc import Callable

from games.rules.contract import Json
from games.rules.contract import gettext_noop as _
from games.rules.honours import Feat, Honours, Played


def _wins(played: Played) -> list[Json]:
    """The two-player games have one winner, whose fans are in the details themselves."""
    if "wins" in played.details:
        return [win for win in played.details["wins"] if win["seat"] == played.seat]
    return [played.details] if played.details["winner"] == played.seat else []


def _with(*names: str) -> Callable[[Played], bool]:
    """Each rule book has its own name for a pattern."""
    return lambda played: any(fan["id"] in names for win in _wins(played) for fan in win["fans"])


def _is_self_drawn(played: Played) -> bool:
    return any(win.get("by") == "self_draw" for win in _wins(played))


_SEVEN_PAIRS = ("七对", "七对子", "七小对", "连七对", "四喜七对", "三元七对", "清七对", "将七对", "龙七对")
_DELUXE_PAIRS = ("豪华七对", "双豪华七对", "三豪华七对")

HONOURS = Honours(
    name=_("Mahjong games"),
    titles=(
        _("Fledgling"),
        _("Little sparrow"),
        _("Tile friend"),
        _("Tile devotee"),
        _("Tile scholar"),
        _("Tile knight"),
        _("Tile hero"),
        _("Tile king"),
        _("Tile sage"),
        _("Tile god"),
    ),
    experience=15,
    feats=(
        Feat("self_draw", _("By my own hand"), _("Win by drawing the tile yourself."), _is_self_drawn),
        Feat(
            "full_flush",
            _("All of one suit"),
            _("Win with a full flush."),
            _with("清一色", "清碰", "清七对", "九莲宝灯", "连七对", "一色双龙会"),
        ),
        Feat(
            "seven_pairs", _("Two by two"), _("Win with seven pairs."), _with(*_SEVEN_PAIRS, *_DELUXE_PAIRS)
        ),
        Feat(
            "kong_blossom",
            _("A blossom on the kong"),
            _("Win on the tile that you draw after a kong."),
            _with("杠上开花", "杠上花", "岭上开花", "杠上自摸"),
        ),
    ),
)
