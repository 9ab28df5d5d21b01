"""RLCard's own rule agent at one of our tables. It is imported on first use, as that takes seconds."""

import zlib
from types import SimpleNamespace
from typing import Any

from games.bots.climbing.doudizhu.position import Move, Position
from games.rules.climbing.doudizhu.hints import Hint
from games.rules.climbing.doudizhu.patterns import readings


def observation(position: Position) -> dict[str, Any]:
    """All that the agent reads. It looks back only to the play to beat, and needs `actions` only then."""
    seen: dict[str, Any] = {
        "self": position.seat,
        "landlord": position.landlord,
        "current_hand": position.hand,
    }
    if not position.last:
        return seen | {"trace": []}
    from rlcard.games.doudizhu.utils import get_gt_cards

    between = (position.leader + 1) % 3
    passes = [] if between == position.seat else [(between, "pass")]
    player = SimpleNamespace(current_hand=[SimpleNamespace(rank=rank) for rank in position.hand])
    return seen | {
        "trace": [(position.leader, position.last.cards), *passes],
        "actions": get_gt_cards(player, SimpleNamespace(played_cards=position.last.cards)),
    }


def move(position: Position) -> Move:
    from numpy.random import seed
    from rlcard.models.doudizhu_rule_models import DouDizhuRuleAgentV1

    # It draws from numpy's global generator.
    seed(zlib.crc32(f"{position.hand} {position.unseen} {position.leader}".encode()))
    cards = str(DouDizhuRuleAgentV1().step({"raw_obs": observation(position)}))
    return None if cards == "pass" else Hint(readings(cards)[0], cards)
