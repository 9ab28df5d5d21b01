"""The games and tiers on offer: each listing's defaults, under the operator's changes."""

from dataclasses import replace

from django.db.models import QuerySet

from bowang.core.db import sql
from games.registry import GAMES
from games.rules.listing import Listing, Tier
from games.tables.engine.state import Terms
from games.tables.models import GameSetting

FIGURES = ("base", "entry", "cap")


def all_settings() -> list[GameSetting]:
    """One for each game, in the lobby's order."""
    stored = GameSetting.objects.in_bulk()
    return [stored.get(game) or GameSetting(game=game) for game in GAMES]


def setting_of(game: str) -> GameSetting:
    return sql.get(GameSetting, game) or GameSetting(game=game)


def offered() -> dict[str, Listing]:
    return {setting.game: changed(setting) for setting in all_settings() if setting.offered}


def switched_off() -> QuerySet[GameSetting, str]:
    """For a subquery."""
    return GameSetting.objects.filter(offered=False).values_list("game", flat=True)


def tiers(setting: GameSetting) -> list[tuple[Tier, bool]]:
    """Every tier with its present figures, and whether it is on."""
    found = []
    for tier in GAMES[setting.game].listing.tiers:
        changes = setting.tiers.get(tier.id, {})
        figures = {name: changes[name] for name in FIGURES if name in changes}
        found.append((replace(tier, **figures) if figures else tier, not changes.get("off")))
    return found


def changed(setting: GameSetting) -> Listing:
    listing = GAMES[setting.game].listing
    if not setting.tiers:
        return listing
    return replace(listing, tiers=tuple(tier for tier, on in tiers(setting) if on))


def is_offered(terms: Terms, setting: GameSetting) -> bool:
    """Whether a table that opened on these terms may still seat players and deal."""
    return setting.offered and (terms.tier is None or (terms.tier, True) in tiers(setting))
