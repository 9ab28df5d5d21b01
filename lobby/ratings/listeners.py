"""Queue each finished hand to be counted."""

from bowang.core import hooks
from lobby.ratings import standings

hooks.hands_ended.connect(standings.count_later)
