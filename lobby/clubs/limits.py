"""How much a club may hold, and the check of what people type into one. The services enforce these."""

from django.utils.translation import gettext as _

from bowang.core import text
from bowang.core.errors import Refusal
from bowang.core.limits import Limit

MOST_OWNED = 5
MOST_JOINED = 20
"""By one player, with those that they own or wait to join."""
MOST_MEMBERS = 500
MOST_WAITING = 200
MOST_PRESETS = 20
MOST_SEASONS = 100
MOST_SEPARATIONS = 200
MOST_EMPTY_TABLES = 20

LONGEST_NAME = 24
"""Of a club, a preset, a season or a member."""
LONGEST_GREETING = 40
LONGEST_REASON = 200
LONGEST_NOTICE = 500

FOUNDINGS = Limit("club-foundings", most=20, seconds=24 * 3600)
APPLICATIONS = Limit("club-applications", most=30, seconds=3600)
CHANGES = Limit("club-changes", most=240, seconds=60)
STANDINGS = Limit("club-standings", most=120, seconds=60)
SPREADSHEETS = Limit("club-spreadsheets", most=20, seconds=600)
CODES_BY_ADDRESS = Limit("club-code", most=60, seconds=600)
CODES_BY_ACCOUNT = Limit("club-code-account", most=60, seconds=600)


def name(typed: str) -> str:
    if not (cleaned := within(text.one_line(typed), LONGEST_NAME)):
        raise Refusal("bad_name", _("Please give it a name."))
    return cleaned


def within(words: str, longest: int) -> str:
    if len(words) > longest:
        raise Refusal("too_long", _("Please keep it within %(most)s characters.") % {"most": longest})
    return words


def check_room(count: int, most: int, code: str, message: str) -> None:
    """Refuse one more if there are `most` already. The message may name `%(most)d`."""
    if count >= most:
        raise Refusal(code, message % {"most": most}, status=409)
