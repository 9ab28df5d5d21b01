"""What this package adds to a player's data export, and erases with their account."""

from games.tables import passes
from games.tables.live import chat
from games.tables.replays import history
from games.tables.storage import score_cards

EXPORTERS = {
    "chat": chat.export,
    "watching": passes.export,
    "score_cards": score_cards.export,
    "hands": history.export,
}
ERASERS = [chat.erase, passes.erase]
