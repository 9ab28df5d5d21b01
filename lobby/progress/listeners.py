"""Count each finished hand when the ratings do, off the move path."""

from lobby.progress import counting
from lobby.ratings import standings

standings.counting.connect(counting.count)
