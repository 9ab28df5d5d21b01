"""Competition mahjong's `Game` class, which the tables call."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from games.rules.chance import Chance
from games.rules.contract import Illegal, Json, MatchResult, Move, Option, Outcome, Payload, Setup, Step, Turn
from games.rules.contract import gettext_noop as _
from games.rules.mahjong.common import play
from games.rules.mahjong.common.game import TURN_SECONDS, choose_dealer
from games.rules.mahjong.common.readings import Win
from games.rules.mahjong.common.state import Phase
from games.rules.mahjong.common.tiles import FLOWERS, KINDS, Tile
from games.rules.mahjong.common.wins import manner
from games.rules.mahjong.four_seats.choices import completed
from games.rules.mahjong.four_seats.game import DEAL_PAUSE_MS, FourSeatMahjong, deal_event, deal_tiles
from games.rules.mahjong.four_seats.payloads import Objection, WaitWorth
from games.rules.mahjong.four_seats.play import pay
from games.rules.mahjong.four_seats.rules import Waits
from games.rules.mahjong.four_seats.state import SEATS, Payment, Won
from games.rules.mahjong.mahjong_mcr import waiting
from games.rules.mahjong.mahjong_mcr.fans import BY_ID
from games.rules.mahjong.mahjong_mcr.payloads import View
from games.rules.mahjong.mahjong_mcr.scoring import earned, score, total
from games.rules.mahjong.mahjong_mcr.state import HANDS, McrState

TILES = KINDS * 4 + FLOWERS
BASE = 8
"""What every other seat pays a winner (底分)."""
_FLOWER_PAUSE_MS = 700


class McrMahjong(FourSeatMahjong[McrState]):
    id = "mahjong-mcr"
    version = 1
    options = (
        Option("minimum", _("A win needs"), {"8": _("8 fan"), "6": _("6 fan"), "0": _("No minimum")}),
        Option("flowers", _("Flowers"), {"on": _("With flowers"), "off": _("Without flowers")}),
    )
    fans = BY_ID
    stacks = len(TILES) // 2
    chows = True
    winners = 1
    shows_kongs = False
    forfeit = BASE

    def has_match(self, options: Mapping[str, str]) -> bool:
        return True

    def rematch(self, carry: Json, view: Payload) -> Json:
        """The East round begins again, with the player after the one who began it last time."""
        return {"dealer": (view["dealer"] - view["number"] + 1) % SEATS, "number": 0}

    def deal(self, setup: Setup, chance: Chance) -> Step[McrState]:
        dealer = choose_dealer(setup, chance)
        players, wall = deal_tiles(TILES if setup.options["flowers"] == "on" else KINDS * 4, dealer, chance)
        hand = McrState(
            chance=chance,
            options=setup.options,
            number=setup.carry["number"] if setup.carry and not setup.newcomers else 0,
            dealer=dealer,
            wall=wall,
            players=players,
            active=dealer,
            phase=Phase.FLOWERS,
        )
        return Step(hand, (deal_event(hand),))

    def turn(self, state: McrState) -> Turn:
        if state.phase is not Phase.FLOWERS:
            return super().turn(state)
        replacing = any(player.flowers for player in state.players)
        return Turn(state.clock, TURN_SECONDS, (), pause_ms=_FLOWER_PAUSE_MS if replacing else DEAL_PAUSE_MS)

    def resume(self, state: McrState) -> Step[McrState]:
        return play.replace_opening_flowers(state) if state.phase is Phase.FLOWERS else super().resume(state)

    def refuse(self, hand: McrState, move: Move) -> Illegal:
        kind, win = move.action.get("type"), completed(self, hand, move.seat)
        if kind == "win" and win and self.objection(hand, move.seat, win):
            return Illegal(
                "illegal_action", _("Your hand is complete, but has too few fans without its flowers.")
            )
        if kind == "chow" and move.seat != (hand.active + 1) % SEATS:
            return Illegal("illegal_action", _("You may chow only from the player on your left."))
        return super().refuse(hand, move)

    def view(self, state: McrState, seat: int | None) -> View:
        winds = [state.wind_of(each) for each in range(SEATS)]
        return {
            **super().view(state, seat),
            "number": state.number,
            "round_wind": state.round_wind,
            "winds": winds,
        }

    def outcome(self, state: McrState) -> Outcome | None:
        outcome = super().outcome(state)
        return replace(outcome, match=MatchResult()) if outcome and state.number == HANDS - 1 else outcome

    def waits(self, hand: McrState, seat: int) -> Waits:
        return waiting.waits(hand.players[seat].standing, hand.players[seat].melded)

    def ready_discards(self, hand: McrState) -> Mapping[Tile, Waits]:
        return waiting.ready_discards(hand.player.concealed, hand.player.melded)

    def score(self, hand: McrState, seat: int, win: Win) -> Mapping[str, int]:
        return score(hand.with_winds(seat, win))

    def hint(self, hand: McrState, seat: int, win: Win) -> WaitWorth:
        win = hand.with_winds(seat, win)
        return {"fans": earned(win), "drawn": earned(win.under(self_drawn=True))}

    def objection(self, hand: McrState, seat: int, win: Win) -> Objection | None:
        fans = earned(hand.with_winds(seat, win))
        return {"reason": "cheap", "fans": fans} if fans < int(hand.options["minimum"]) else None

    def pay_wins(self, hand: McrState, wins: Sequence[Won]) -> Step[McrState]:
        """Everybody pays the base. The discarder, or on a self-draw everybody, also pays the fans."""
        [(seat, win, source)] = wins
        fans = total(self.score(hand, seat, win))
        return pay(
            hand,
            [
                Payment(manner(win), payer, seat, BASE + fans)
                if source in (None, payer)
                else Payment("base", payer, seat, BASE)
                for payer in hand.rivals(seat)
            ],
        )

    def carry(self, hand: McrState) -> Json:
        """The deal passes on after every hand, won or drawn."""
        return {"dealer": (hand.dealer + 1) % SEATS, "number": (hand.number + 1) % HANDS}
