"""The kinds of puzzle, in the order in which the lobby shows them."""

from games.puzzles.contract import Kind
from games.puzzles.mahjong.kind import MahjongDiscards

KINDS: dict[str, Kind] = {kind.id: kind for kind in (MahjongDiscards(),)}
