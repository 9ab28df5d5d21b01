"""Two-player mahjong behind the game contract."""

from games.rules.chance import Chance
from games.rules.contract import (
    Event,
    Game,
    Illegal,
    Json,
    Move,
    Option,
    Outcome,
    Prompt,
    Setup,
    Step,
    Turn,
    gettext_noop,
)
from games.rules.mahjong.tiles import in_order
from games.rules.mahjong2 import play, views, wall, wins
from games.rules.mahjong2.choices import default_action, legal_actions
from games.rules.mahjong2.state import Hand, Phase, Player

TURN_SECONDS = 15
_DEAL_PAUSE_MS = 2800
_FLOWER_PAUSE_MS = 800

_REFUSALS = {
    "discard": gettext_noop("You cannot discard that tile now."),
    "declare": gettext_noop("That discard would not leave your hand ready."),
    "chow": gettext_noop("You cannot make that chow."),
    "pung": gettext_noop("You cannot make that pung."),
    "kong": gettext_noop("You cannot make that kong."),
    "win": gettext_noop("Your hand has not won."),
    "pass": gettext_noop("You must discard a tile."),
}


class Mahjong2(Game[Hand]):
    id = "mahjong2"
    version = 1
    min_seats = max_seats = 2
    options = (
        Option(
            "self_draw",
            gettext_noop("A self-draw pays"),
            {"triple": gettext_noop("Fans × 3"), "single": gettext_noop("Fans × 1")},
        ),
    )

    def deal(self, setup: Setup, chance: Chance) -> Step[Hand]:
        same_players = setup.carry and not setup.newcomers
        dealer = setup.carry["dealer"] if setup.carry and same_players else chance.stream("dealer").below(2)
        dealt = wall.deal(chance)
        first = Player(in_order(dealt.dealer_tiles), drawn=dealt.dealer_tiles[-1])
        second = Player(in_order(dealt.other_tiles))
        hand = Hand(
            chance=chance,
            self_draw_factor=3 if setup.options["self_draw"] == "triple" else 1,
            dealer=dealer,
            dice=dealt.dice,
            wall=dealt.wall,
            players=(first, second) if dealer == 0 else (second, first),
            active=dealer,
        )
        event = Event(
            {"type": "deal", "dealer": dealer, "dice": list(dealt.dice)},
            {seat: {"tiles": list(player.concealed)} for seat, player in enumerate(hand.players)},
        )
        return Step(hand, (event,))

    def turn(self, state: Hand) -> Turn:
        if state.phase is Phase.FLOWERS:
            replacing = any(player.flowers for player in state.players)
            return Turn(
                state.clock, TURN_SECONDS, (), pause_ms=_FLOWER_PAUSE_MS if replacing else _DEAL_PAUSE_MS
            )
        on_clock = (state.active,)
        if actions := legal_actions(state):
            secret = state.phase is not Phase.PLAY or state.player.declared is not None
            unbinding = [action for action in actions if action["type"] != "declare"]
            prompt = Prompt(
                default_action(state, actions), {"actions": actions}, secret, {"actions": unbinding}
            )
            return Turn(state.clock, TURN_SECONDS, on_clock, {state.active: prompt})
        # The pause varies, so that a quick pass hides in it.
        pause_ms = 500 + state.chance.stream(f"pause/{state.clock}/{state.phase}").below(800)
        return Turn(state.clock, TURN_SECONDS, on_clock, pause_ms=pause_ms)

    def act(self, state: Hand, move: Move) -> Step[Hand]:
        if move.seat != state.active or move.action not in legal_actions(state):
            unknown = gettext_noop("That is not a move in this game.")
            raise Illegal("illegal_action", _REFUSALS.get(str(move.action.get("type")), unknown))
        return play.perform(state, move.action)

    def resume(self, state: Hand) -> Step[Hand]:
        return play.go_on(state)

    def flee(self, state: Hand, seat: int) -> Step[Hand]:
        return Step(state.with_player(seat, fled=True))

    def view(self, state: Hand, seat: int | None) -> Json:
        return views.view(state, seat)

    def outcome(self, state: Hand) -> Outcome | None:
        return wins.outcome(state) if state.phase is Phase.OVER else None
