"""Switch games and tiers on and off and change their stakes, for the back-office."""

from collections.abc import Sequence
from itertools import pairwise

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from bowang.core import journal
from bowang.core.errors import Refusal
from games.registry import GAMES
from games.rules.listing import Listing, Tier
from games.tables import offering
from games.tables.models import GameSetting
from lobby.catalogue import services as catalogue
from lobby.matchmaking.models import Ticket

MOST_BEANS = 100_000_000


@transaction.atomic
def change(*, staff: User, game: str, offered: bool, tiers: Sequence[tuple[Tier, bool]]) -> None:
    """`tiers` are all of the game's, in order, each with whether it is on."""
    listed = GAMES[game].listing
    _check(listed, tiers)
    changes = {}
    for default, (tier, on) in zip(listed.tiers, tiers, strict=True):
        figures = {name: getattr(tier, name) for name in offering.FIGURES}
        differing = {name: value for name, value in figures.items() if value != getattr(default, name)}
        if differing or not on:
            changes[tier.id] = differing if on else differing | {"off": True}
    old, new = offering.setting_of(game), GameSetting(game=game, offered=offered, tiers=changes)
    if (old.offered, old.tiers) == (offered, changes):
        return
    if offered and not changes:
        GameSetting.objects.filter(game=game).delete()
    else:
        GameSetting.objects.update_or_create(game=game, defaults={"offered": offered, "tiers": changes})
    # Nobody is seated at stakes other than those they queued for.
    kept = [
        tier.id for tier in offering.changed(new).tiers if offered and tier in offering.changed(old).tiers
    ]
    Ticket.objects.filter(game=game).exclude(tier__in=kept).delete()
    journal.record(
        staff, "edit", new, changes={"offered": [old.offered, offered], "tiers": [old.tiers, changes]}
    )


def restore_tiers(*, staff: User, game: str) -> None:
    defaults = [(tier, True) for tier in GAMES[game].listing.tiers]
    change(staff=staff, game=game, offered=offering.setting_of(game).offered, tiers=defaults)


def _check(listed: Listing, tiers: Sequence[tuple[Tier, bool]]) -> None:
    for default, (tier, _on) in zip(listed.tiers, tiers, strict=True):
        if fault := _fault(listed, default, tier):
            raise Refusal("bad_tier", _("%(tier)s: %(fault)s") % {"tier": _(tier.name), "fault": fault})
    for cheap, dear in pairwise(tier for tier, on in tiers if on):
        if cheap.entry >= dear.entry or cheap.base > dear.base or cheap.cap > dear.cap:
            message = _("%(dear)s must need more beans to sit than %(cheap)s, with no lower base or cap.")
            raise Refusal("bad_tier", message % {"cheap": _(cheap.name), "dear": _(dear.name)})


def _fault(listed: Listing, default: Tier, tier: Tier) -> str | None:
    if not all(1 <= getattr(tier, name) <= MOST_BEANS for name in offering.FIGURES):
        return _("Each figure is from 1 to %(most)s.") % {"most": f"{MOST_BEANS:,}"}
    if tier.base > min(tier.entry, tier.cap):
        return _("The base cannot be more than the beans to sit, or the cap.")
    if not (buy_in := listed.game.buy_in(catalogue.options(listed, tier.options))):
        return None
    if tier.base != default.base:
        return _("The blinds set the stakes, so the base stays %(base)d.") % {"base": default.base}
    least, usual, most = (chips * tier.base for chips in (buy_in.least, buy_in.usual, buy_in.most))
    if not usual <= tier.cap <= most:
        return _("At these blinds the cap is from %(least)d to %(most)d.") % {"least": usual, "most": most}
    if not least <= tier.entry <= tier.cap:
        message = _("At these blinds the beans to sit are from %(least)d to %(most)d.")
        return message % {"least": least, "most": tier.cap}
    return None
