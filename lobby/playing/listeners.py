"""Note each result that a player was not there to see."""

from bowang.core import hooks
from lobby.playing import missed_hands

hooks.results_missed.connect(missed_hands.note)
