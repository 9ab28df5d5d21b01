"""What this package adds to a player's data export, and erases with their account."""

from lobby.push import subscriptions

EXPORTERS = {"push_subscriptions": subscriptions.export}
ERASERS = [subscriptions.erase]
