"""What this package adds to a player's data export, and erases with their account."""

from wallet import adjustments, statement
from wallet.recharge import payers

EXPORTERS = {"wallet": statement.export, "recharge": payers.export, "adjustments": adjustments.export}
ERASERS = [payers.erase, statement.erase, adjustments.erase]
