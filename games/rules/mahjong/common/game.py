"""The base `Game` class of the two-player mahjongs, and helpers for any mahjong's deal and pauses."""

from collections.abc import Sequence

from games.rules.chance import Chance
from games.rules.contract import (
    Aid,
    Game,
    Illegal,
    Json,
    Move,
    Payload,
    Prompt,
    Setup,
    Step,
    Turn,
    gettext_noop,
)
from games.rules.mahjong.common import play
from games.rules.mahjong.common.choices import default_action, legal_actions
from games.rules.mahjong.common.payloads import Choices, OwnTiles
from games.rules.mahjong.common.state import TAKING_TURNS, H, MahjongState, Phase, Player
from games.rules.mahjong.common.tiles import Tile, in_order
from games.rules.mahjong.common.views import view_without
from games.rules.values import changed

TURN_SECONDS = 15
_LONG_PAUSE_ODDS = 6

_REFUSALS = {
    "discard": gettext_noop("You cannot discard that tile now."),
    "declare": gettext_noop("That discard would not leave your hand ready."),
    "chow": gettext_noop("You cannot make that chow."),
    "pung": gettext_noop("You cannot make that pung."),
    "kong": gettext_noop("You cannot make that kong."),
    "win": gettext_noop("Your hand has not won."),
    "pass": gettext_noop("You must discard a tile."),
}


class TwoPlayerMahjong(Game[H]):
    min_seats = max_seats = 2
    aids = (Aid.COUNTER, Aid.HINTS)

    def view_without(self, view: Payload, aid: Aid) -> Payload:
        return view_without(view, aid)

    def turn(self, state: H) -> Turn:
        on_clock = (state.active,)
        if actions := legal_actions(state):
            secret = state.phase is not Phase.PLAY or state.player.declared is not None
            # Declaring would lock the hand for good, so autoplay leaves that to the person.
            stand_in: Choices = {"actions": [action for action in actions if action["type"] != "declare"]}
            choices: Choices = {"actions": actions}
            prompt = Prompt(default_action(state, actions), choices, secret, stand_in=stand_in)
            return Turn(state.clock, TURN_SECONDS, on_clock, {state.active: prompt})
        turn = Turn(state.clock, TURN_SECONDS, on_clock, pause_ms=varied_pause_ms(state))
        return hiding_pause(state, turn) if state.phase in TAKING_TURNS else turn

    def act(self, state: H, move: Move) -> Step[H]:
        if move.seat != state.active or move.action not in legal_actions(state):
            raise refusal(move.action)
        return play.perform(state, move.action)

    def rematch(self, carry: Json, view: Payload) -> Json:
        return {"dealer": 1 - view["dealer"]}

    def resume(self, state: H) -> Step[H]:
        return play.go_on(state)


def varied_pause_ms(hand: MahjongState) -> int:
    """It varies, so that a quick pass hides in it."""
    return 500 + hand.chance.stream(f"pause/{hand.clock}/{hand.phase}").below(800)


def hiding_pause(hand: MahjongState, turn: Turn) -> Turn:
    """Now and then it is as long as a person's thinking, so that a long wait does not prove a choice."""
    brisk, draws = varied_pause_ms(hand), hand.chance.stream(f"long pause/{hand.clock}/{hand.phase}")
    # Like people, it is mostly a second or two, and only rarely the whole clock.
    added = 0 if draws.below(_LONG_PAUSE_ODDS) else turn.seconds * draws.below(1001) ** 4 // 1000**3
    return changed(turn, pause_ms=brisk + added, brisk_ms=brisk)


def refusal(action: Json) -> Illegal:
    unknown = gettext_noop("That is not a move in this game.")
    return Illegal("illegal_action", _REFUSALS.get(str(action.get("type")), unknown))


def choose_dealer(setup: Setup, chance: Chance) -> int:
    if setup.carry and not setup.newcomers:
        return int(setup.carry["dealer"])
    return chance.stream("dealer").below(setup.seats)


def seated(dealer: int, dealer_tiles: Sequence[Tile], other_tiles: Sequence[Tile]) -> tuple[Player, ...]:
    first, second = Player(in_order(dealer_tiles), drawn=dealer_tiles[-1]), Player(in_order(other_tiles))
    return (first, second) if dealer == 0 else (second, first)


def dealt_tiles(hand: MahjongState) -> dict[int, OwnTiles]:
    """The private part of the deal's event."""
    return {seat: {"tiles": list(player.concealed)} for seat, player in enumerate(hand.players)}
