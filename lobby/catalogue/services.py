"""Look up the games, tiers and options that the hall offers, for every other feature."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from bowang.core import text
from bowang.core.errors import Refusal
from games.registry import GAMES
from games.rules.listing import Listing, Tier
from games.tables import offering


def listings() -> list[Listing]:
    """The games that are switched on, with the operator's tiers."""
    return list(offering.offered().values())


def listing(game: str) -> Listing:
    if (game := text.folded(game)) in GAMES and (setting := offering.setting_of(game)).offered:
        return offering.changed(setting)
    raise _unknown_game()


def known_listings() -> list[Listing]:
    """For what is past, which outlasts a game's being switched off."""
    return [entry.listing for entry in GAMES.values()]


def known(game: str) -> Listing:
    if entry := GAMES.get(text.folded(game)):
        return entry.listing
    raise _unknown_game()


def tier(listed: Listing, tier_id: str) -> Tier:
    for each in listed.tiers:
        if each.id == text.folded(tier_id):
            return each
    raise Refusal("unknown_tier", _("This game has no such tier."))


def options(listed: Listing, chosen: Mapping[str, str]) -> dict[str, str]:
    """All of a game's options, with the defaults for those not chosen."""
    known = {option.id: option for option in listed.game.options}
    if any(name not in known or value not in known[name].choices for name, value in chosen.items()):
        raise Refusal("unknown_option", _("This game has no such option."))
    return {name: chosen.get(name, option.default) for name, option in known.items()}


def describe_options(listed: Listing, chosen: Mapping[str, str]) -> list[tuple[str, str]]:
    return [(_(option.label), _(option.choices[chosen[option.id]])) for option in listed.game.options]


def _unknown_game() -> Refusal:
    return Refusal("unknown_game", _("This hall has no such game."))
