"""What this package adds to a player's data export, and erases with their account."""

from lobby.butler import reminders, tickets

EXPORTERS = {"butler": tickets.export}
ERASERS = [tickets.erase, reminders.erase]
