"""The characters that bots appear as on pages: a portrait, a name and two remarks each.

A character follows from the table and the seat alone, so it is the same at the table, in a replay and on a
score card with nothing stored. It says nothing of how the bot plays. Frames and the API do not carry it.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from uuid import UUID

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.rules.contract import Json


@dataclass(frozen=True)
class Character:
    avatar: str
    """In static/art/emblems.svg. static/kit/voice/casting.js gives it a voice."""
    name: str
    pleased: str
    dismayed: str


CAST = (
    Character("teapot", _("Teapot"), _("That calls for a fresh pot!"), _("Oh, my tea has gone cold.")),
    Character("cat", _("Ginger"), _("Meow! Fish for supper!"), _("Meow, I must have dozed off.")),
    Character("crane", _("Crane"), _("You were too kind."), _("That ruffled my feathers.")),
    Character("abacus", _("Abacus"), _("Just as I reckoned."), _("I was one bead out.")),
    Character("panda", _("Panda"), _("Sweeter than bamboo shoots!"), _("I need some bamboo.")),
    Character("lantern", _("Lantern"), _("I am all aglow!"), _("Who blew my candle out?")),
    Character("bun", _("Dumpling"), _("Hot from the steamer!"), _("There goes my filling.")),
    Character("goldfish", _("Goldfish"), _("Like a fish in water!"), _("I shall forget it in a moment.")),
    Character("lion", _("Lion"), _("Beat the drums!"), _("I missed my step.")),
    Character("tangerine", _("Tangerine"), _("What good fortune!"), _("That one was sour.")),
)


def character(table: UUID | str, seat: int) -> Character:
    """In the reader's language. Each table has its own order of the cast, so no two seats share one."""
    order = sorted(CAST, key=lambda each: hashlib.sha256(f"{table} {each.avatar}".encode()).digest())
    found = order[seat % len(order)]
    return replace(
        found, name=gettext(found.name), pleased=gettext(found.pleased), dismayed=gettext(found.dismayed)
    )


def for_script(table: UUID | str, seats: int) -> list[Json]:
    """Who would play in each seat, for static/kit/cast.js."""
    return [asdict(character(table, seat)) for seat in range(seats)]


def in_character(table: UUID | str, seat: int, player: Json) -> Json:
    """One of a result's players. A person is left as they are."""
    if not player["bot"]:
        return player
    found = character(table, seat)
    return player | {"name": found.name, "avatar": found.avatar}


def all_in_character(table: UUID | str, players: Sequence[Json | None]) -> list[Json | None]:
    return [player and in_character(table, seat, player) for seat, player in enumerate(players)]


def labelled(name: str, level: str | None = None) -> str:
    """A bot's name is never shown without saying that it is a bot. A score card keeps no level."""
    labels = {
        "easy": gettext("%(name)s (easy bot)"),
        "normal": gettext("%(name)s (normal bot)"),
        "expert": gettext("%(name)s (expert bot)"),
        "master": gettext("%(name)s (master bot)"),
    }
    return labels.get(level or "", gettext("%(name)s (bot)")) % {"name": name}


def shown_name(player: Json) -> str:
    """Of a result's player who is `in_character`."""
    return labelled(player["name"], player.get("level")) if player["bot"] else str(player["name"])
