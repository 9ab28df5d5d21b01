"""The achievements of Niu Niu, for its listing."""

from games.rules.betting.niuniu.kinds import BOMB, BULLS, FIVE_FACES, FIVE_SMALL
from games.rules.contract import gettext_noop as _
from games.rules.honours import Feat, Played

_BEST = [kind.id for kind in (BULLS[-1], FIVE_FACES, BOMB, FIVE_SMALL)]


def _wins_with_the_best(played: Played) -> bool:
    """A duel names its winner's kind, and its points are those of the seat that faces the hub."""
    duels = played.details["duels"]
    if played.details["hub"] == played.seat:
        return any(duel["points"] < 0 and duel["kind"] in _BEST for duel in duels)
    return any(duel["seat"] == played.seat and duel["kind"] in _BEST for duel in duels)


FEATS = (
    Feat(
        "bull_bull", _("Strong as a bull"), _("Win at Niu Niu with bull bull or better."), _wins_with_the_best
    ),
)
