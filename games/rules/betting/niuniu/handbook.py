"""The data behind the rules page."""

from games.rules.betting.niuniu.choices import BETS, BIDS, COVERED
from games.rules.betting.niuniu.game import PHASE_SECONDS
from games.rules.betting.niuniu.hands import SUITS, read
from games.rules.betting.niuniu.kinds import BOMB, FIVE_FACES, FIVE_SMALL, KINDS, Kind
from games.rules.cards import parse
from games.rules.contract import gettext_noop as _

CONDITIONS = {
    FIVE_SMALL: _("Every card is below 5, and they add up to 10 at most."),
    BOMB: _("Four cards of one rank."),
    FIVE_FACES: _("Every card is a J, Q or K."),
}


def _entry(kind: Kind) -> dict[str, object]:
    return {
        "kind": kind,
        "groups": read(parse(kind.example)).groups,
        "condition": CONDITIONS.get(kind),
        "percent": f"{100 * kind.ways / sum(each.ways for each in KINDS):.2f}",
    }


HANDBOOK: dict[str, object] = {
    "seconds": PHASE_SECONDS,
    "top_bid": BIDS[-1],
    "top_bet": BETS[-1],
    "covered": COVERED.multiplier,
    "worked": read(parse("Qd 8c 2h 4s 3h")).groups,
    "kings": [[f"K{suit}"] for suit in reversed(SUITS)],
    "kinds": [_entry(kind) for kind in reversed(KINDS)],
}
