"""Happy two-player mahjong's `Game` class, which the tables call."""

from collections import Counter

from games.rules.chance import Chance
from games.rules.contract import Illegal, Json, Move, Option, Outcome, Prompt, Setup, Step, Turn, gettext_noop
from games.rules.mahjong.common import play, views
from games.rules.mahjong.common.choices import PASS, WIN
from games.rules.mahjong.common.game import TURN_SECONDS, TwoPlayerMahjong, refusal
from games.rules.mahjong.common.state import Phase
from games.rules.mahjong.common.tiles import Tile, in_order
from games.rules.mahjong.common.wins import winning_tile
from games.rules.mahjong.mahjong2_happy import dealing, fishing, luck, settlement
from games.rules.mahjong.mahjong2_happy.payloads import Choices, Give, Trade, View
from games.rules.mahjong.mahjong2_happy.state import HappyState
from games.rules.values import changed

_DEAL_PAUSE_MS = 1600
_CATCH_PAUSE_MS = 900


class HappyMahjong(TwoPlayerMahjong[HappyState]):
    id = "mahjong2-happy"
    version = 1
    options = (
        Option(
            "luck",
            gettext_noop("Triplet offers and tile rubbing"),
            {"on": gettext_noop("Now and then"), "off": gettext_noop("Never offered")},
        ),
    )

    def deal(self, setup: Setup, chance: Chance) -> Step[HappyState]:
        return dealing.deal(setup, chance)

    def turn(self, state: HappyState) -> Turn:
        if state.phase is Phase.DEAL:
            return Turn(state.clock, TURN_SECONDS, (), pause_ms=_DEAL_PAUSE_MS)
        if state.catch:
            return Turn(state.clock, TURN_SECONDS, (), pause_ms=_CATCH_PAUSE_MS)
        if prompts := _own_prompts(state):
            on_clock = (0, 1) if state.phase is Phase.EXCHANGE else (state.active,)
            return Turn(state.clock, TURN_SECONDS, on_clock, prompts)
        return super().turn(state)

    def act(self, state: HappyState, move: Move) -> Step[HappyState]:
        prompts, action = _own_prompts(state), move.action
        if not prompts:
            return _noting_readiness(super().act(state, move))
        if move.seat not in prompts:
            raise refusal(action)
        choices = prompts[move.seat].choices
        given = () if action in choices["actions"] else _given(action, choices.get("give"))
        if state.phase is Phase.EXCHANGE:
            return dealing.choose(state, move.seat, given)
        match action["type"]:
            case "fish":
                return fishing.turn_up(state, int(action["place"]))
            case "triplet":
                return luck.take_triplet(state, given)
            case "rub":
                return luck.rub(state, action["tile"])
            case "win":
                return play.win(changed(state, offer=None))
        return luck.decline(state)

    def resume(self, state: HappyState) -> Step[HappyState]:
        if state.phase is Phase.DEAL:
            return dealing.open_exchange(state)
        if state.phase is Phase.FISHING:
            return fishing.judge_catch(state)
        if state.phase is Phase.CLAIM and not state.wall and state.ready:
            return fishing.begin(play.pool_discard(state, 1 - state.active))
        step = super().resume(state)
        drew = state.phase is Phase.CLAIM and step.state.phase is Phase.PLAY
        return Step(luck.after_draw(step.state), step.events) if drew else step

    def flee(self, state: HappyState, seat: int) -> Step[HappyState]:
        return Step(changed(state.with_player(seat, fled=True), phase=Phase.OVER, offer=None, catch=None))

    def view(self, state: HappyState, seat: int | None) -> View:
        offer = state.offer if seat == state.active else None
        giving = state.exchanges[seat] if seat is not None and state.phase is Phase.EXCHANGE else None
        return {
            **views.view(state, seat, lambda win: settlement.count(state, seat or 0, win).points),
            "bonus": state.bonus,
            "giving": None if giving is None else list(giving),
            "offer": {"type": offer.kind, "tile": offer.tile} if offer else None,
            "sea": {"tiles": list(state.sea), "tries": fishing.tries_left(state)} if state.sea else None,
        }

    def outcome(self, state: HappyState) -> Outcome | None:
        return settlement.outcome(state) if state.phase is Phase.OVER else None


def _own_prompts(hand: HappyState) -> dict[int, Prompt]:
    """The questions that only this game asks. None during an ordinary turn."""
    if hand.phase is Phase.EXCHANGE:
        return {
            seat: _prompt({"actions": [PASS], "give": _give("exchange", player.concealed, 1, None)})
            for seat, player in enumerate(hand.players)
            if hand.exchanges[seat] is None
        }
    if hand.phase is Phase.FISHING and not hand.catch:
        return {hand.active: _prompt({"actions": fishing.casts(hand)})}
    if not hand.offer:
        return {}
    actions = [WIN, PASS] if winning_tile(hand) else [PASS]
    if hand.offer.kind == "rub":
        choices: Choices = {"actions": actions + luck.rubs(hand)}
    else:
        choices = {"actions": actions, "give": _give("triplet", hand.player.concealed, 3, 3)}
    return {hand.active: _prompt(choices, secret=True)}


def _prompt(choices: Choices, *, secret: bool = False) -> Prompt:
    return Prompt(choices["actions"][0], choices, secret)


def _give(kind: Trade, tiles: tuple[Tile, ...], least: int, most: int | None) -> Give:
    return {"type": kind, "tiles": list(tiles), "least": least, "most": most or len(tiles)}


def _given(action: Json, give: Give | None) -> tuple[Tile, ...]:
    if not give or action.keys() != {"type", "tiles"} or action["type"] != give["type"]:
        raise Illegal("illegal_action", gettext_noop("That is not one of your choices now."))
    tiles = action["tiles"]
    named = isinstance(tiles, list) and all(isinstance(tile, str) for tile in tiles)
    if not (
        named and give["least"] <= len(tiles) <= give["most"] and Counter(tiles) <= Counter(give["tiles"])
    ):
        raise Illegal("illegal_action", gettext_noop("You cannot give those tiles."))
    return in_order(tiles)


def _noting_readiness(step: Step[HappyState]) -> Step[HappyState]:
    """A hand takes its new shape with a discard. A locked one, which discards by itself, never changes."""
    hand = step.state
    discarded = hand.phase is Phase.CLAIM
    return Step(fishing.note_readiness(hand, 1 - hand.active), step.events) if discarded else step
