"""Detect a win, describe its circumstances for scoring, and build a two-player outcome."""

from games.rules.contract import Outcome
from games.rules.mahjong.common.payloads import Manner, TwoPlayerDetails
from games.rules.mahjong.common.readings import FirstTurn, Win
from games.rules.mahjong.common.shapes import is_complete
from games.rules.mahjong.common.state import MahjongState, Phase
from games.rules.mahjong.common.tiles import Tile

FORFEIT = 13
"""The points that fleeing (逃跑) costs."""


def winning_tile(hand: MahjongState) -> Tile | None:
    """The tile that the active seat can win on now. A seat that has fled never wins."""
    player = hand.player
    tile = hand.offered or player.drawn
    complete = tile and is_complete((*player.standing, tile), hand.distinct_pairs)
    return tile if complete and not player.fled else None


def describe_win(hand: MahjongState, tile: Tile) -> Win:
    player = hand.player
    self_drawn = hand.phase is Phase.PLAY
    return Win(
        player.standing,
        player.melds,
        tile,
        self_drawn=self_drawn,
        last_of_kind=hand.face_up.count(tile) == 3,
        about_kong=hand.after_kong if self_drawn else hand.phase is Phase.ROB,
        wall_last=not hand.wall,
        flowers=len(player.flowers),
        declared=player.declared,
        first_turn=_first_turn(hand),
    )


def _first_turn(hand: MahjongState) -> FirstTurn | None:
    player = hand.player
    if player.discards or player.melds:
        return None
    if hand.active == hand.dealer:
        return "heaven"
    return "human" if player.draws == 0 else "earth"


def manner(win: Win) -> Manner:
    return "self_draw" if win.self_drawn else "robbing" if win.about_kong else "discard"


def paying(hand: MahjongState, seat: int, points: int, details: TwoPlayerDetails) -> Outcome:
    """One seat takes points from the other. The winner deals next; after a draw the dealer stays."""
    both = (points, -points) if seat == 0 else (-points, points)
    return Outcome(both, details, hub=0, carry={"dealer": hand.active if hand.win else hand.dealer})
