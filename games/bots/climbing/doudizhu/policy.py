"""Build a bot's policy from one function for bidding and one for playing cards."""

from collections.abc import Callable

from games.bots.climbing.doudizhu.position import Move, Position, cards_of
from games.bots.contract import Policy
from games.rules.climbing.common.ranks import pick, ranks_of
from games.rules.climbing.doudizhu.payloads import View
from games.rules.contract import Json


def policy(raises: Callable[[View, int, str, Json], bool], plays: Callable[[Position], Move]) -> Policy:
    def choose(view: View, seat: int, choices: Json) -> Json:
        held = cards_of(view, seat)
        if view["phase"] != "play":
            offers: list[Json] = [action for action in choices["actions"] if action["type"] != "pass"]
            worthwhile = [action for action in offers if raises(view, seat, ranks_of(held), action)]
            return worthwhile[-1] if worthwhile else {"type": "pass"}
        if choices["readings"] and (play := plays(Position.of(view, seat))):
            return {"type": "play", "cards": pick(held, play.cards), "reading": play.reading.id}
        return {"type": "pass"}

    return choose
