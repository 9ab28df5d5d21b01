"""A room's settings in words, for its invitation, its table and presets. See `rooms/settings.html`."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from games.registry import GAMES
from games.rules.contract import Aid
from games.rules.listing import Listing
from games.rules.records import POSITION
from games.tables.engine.state import Terms
from lobby.catalogue import services as catalogue
from lobby.rooms import settings


def describe(terms: Terms) -> list[tuple[str, str]]:
    """Labels and values: the ending and every rule, and whatever else is not as usual."""
    listed = GAMES[terms.game].listing
    lines = [(_("Seats"), str(terms.seats))] if len(listed.seat_counts) > 1 else []
    lines += [(pgettext("room", "Length"), length(terms.match, terms.hands, terms.minutes))]
    lines += catalogue.describe_options(listed, terms.options)
    if POSITION in terms.options:
        lines.append((_("Starting position"), _("Set by the host")))
    if terms.turn_seconds:
        lines.append((_("Turn time"), turn_time(terms.turn_seconds)))
    if terms.wait_seconds != settings.USUAL_WAIT_SECONDS and not listed.game.timed:
        lines.append((_("Wait for an absent player"), wait(terms.wait_seconds)))
    return lines + [(label, _("Off")) for name, label in switches(listed).items() if not getattr(terms, name)]


def switches(listed: Listing) -> dict[str, str]:
    """The label of each setting that a room for this game can switch off."""
    aids = {
        Aid.COUNTER: _("Count of tiles left") if listed.pieces == "tiles" else _("Card counter"),
        Aid.HINTS: _("Hints"),
    }
    return {aid.value: aids[aid] for aid in listed.game.aids} | {
        "chat": _("Chat"),
        "spectators": _("Spectators"),
    }


def length(match: bool, hands: int | None, minutes: int | None) -> str:
    """With several limits, the first to be reached ends the card."""
    limits = [pgettext("room", "A whole match")] if match else []
    if hands:
        limits.append(ngettext("%(count)d hand", "%(count)d hands", hands) % {"count": hands})
    if minutes:
        limits.append(duration(minutes * 60))
    return " / ".join(limits) or _("Unlimited")


def turn_time(seconds: int | None) -> str:
    return duration(seconds) if seconds else _("Standard")


def wait(seconds: int | None) -> str:
    return duration(seconds) if seconds else _("No waiting")


def duration(seconds: int) -> str:
    if seconds % 60:
        return _("%(seconds)d s") % {"seconds": seconds}
    return _("%(minutes)d min") % {"minutes": seconds // 60}
