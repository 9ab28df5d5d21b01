"""What this package adds to a player's data export, and erases with their account."""

from lobby.playing import missed_hands

EXPORTERS = {"missed_hands": missed_hands.export}
ERASERS = [missed_hands.erase]
