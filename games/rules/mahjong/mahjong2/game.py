"""Two-player mahjong's `Game` class, which the tables call."""

from games.rules.chance import Chance
from games.rules.contract import Option, Outcome, Setup, Step, Turn, gettext_noop
from games.rules.mahjong.common import play, views
from games.rules.mahjong.common.game import TURN_SECONDS, TwoPlayerMahjong, choose_dealer, dealt_tiles, seated
from games.rules.mahjong.common.state import Phase
from games.rules.mahjong.mahjong2 import settlement, wall
from games.rules.mahjong.mahjong2.payloads import View, tell
from games.rules.mahjong.mahjong2.scoring import worth
from games.rules.mahjong.mahjong2.state import Mahjong2State

_DEAL_PAUSE_MS = 2800
_FLOWER_PAUSE_MS = 800


class Mahjong2(TwoPlayerMahjong[Mahjong2State]):
    id = "mahjong2"
    version = 1
    options = (
        Option(
            "self_draw",
            gettext_noop("A self-draw pays"),
            {"triple": gettext_noop("Fans × 3"), "single": gettext_noop("Fans × 1")},
        ),
    )

    def deal(self, setup: Setup, chance: Chance) -> Step[Mahjong2State]:
        dealer, dealt = choose_dealer(setup, chance), wall.deal(chance)
        hand = Mahjong2State(
            chance=chance,
            self_draw_factor=3 if setup.options["self_draw"] == "triple" else 1,
            dealer=dealer,
            dice=dealt.dice,
            wall=dealt.wall,
            players=seated(dealer, dealt.dealer_tiles, dealt.other_tiles),
            active=dealer,
            phase=Phase.FLOWERS,
        )
        event = tell({"type": "deal", "dealer": dealer, "dice": list(dealt.dice)}, dealt_tiles(hand))
        return Step(hand, (event,))

    def turn(self, state: Mahjong2State) -> Turn:
        if state.phase is not Phase.FLOWERS:
            return super().turn(state)
        replacing = any(player.flowers for player in state.players)
        return Turn(state.clock, TURN_SECONDS, (), pause_ms=_FLOWER_PAUSE_MS if replacing else _DEAL_PAUSE_MS)

    def resume(self, state: Mahjong2State) -> Step[Mahjong2State]:
        return play.replace_opening_flowers(state) if state.phase is Phase.FLOWERS else super().resume(state)

    def flee(self, state: Mahjong2State, seat: int) -> Step[Mahjong2State]:
        return Step(state.with_player(seat, fled=True))

    def view(self, state: Mahjong2State, seat: int | None) -> View:
        return {**views.view(state, seat, worth), "dice": list(state.dice)}

    def outcome(self, state: Mahjong2State) -> Outcome | None:
        return settlement.outcome(state) if state.phase is Phase.OVER else None
