"""What this package adds to a player's data export, and erases with their account."""

from lobby.rooms import presets

EXPORTERS = {"room_presets": presets.export}
ERASERS = [presets.erase]
