"""The kinds of puzzle, in the order in which the lobby shows them."""

from games.puzzles.contract import Kind
from games.puzzles.doudizhu.kind import DouDizhuEndgames
from games.puzzles.gomoku.kind import GomokuWins
from games.puzzles.mahjong.kind import MahjongDiscards
from games.puzzles.xiangqi.kind import XiangqiMates

KINDS: dict[str, Kind] = {
    kind.id: kind for kind in (DouDizhuEndgames(), XiangqiMates(), GomokuWins(), MahjongDiscards())
}
