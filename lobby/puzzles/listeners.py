"""Tell the daily tasks which games have puzzles."""

from games.puzzles.catalogue import KINDS
from lobby.progress import daily

daily.PUZZLE_GAMES.update(kind.game.id for kind in KINDS.values())
