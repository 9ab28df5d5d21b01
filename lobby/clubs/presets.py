"""A club's presets: a name, a game and a room's settings, from which its tables open."""

from dataclasses import replace

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from bowang.core.errors import Refusal
from games.rules.listing import Listing
from games.tables.engine.state import Terms
from lobby.catalogue import services as catalogue
from lobby.clubs import access, limits
from lobby.clubs.access import Role
from lobby.clubs.models import ClubPreset, Membership
from lobby.rooms import settings as room_settings
from lobby.rooms.settings import Settings


def of(me: Membership) -> QuerySet[ClubPreset]:
    return me.club.presets.order_by("pk")


def one(me: Membership, preset_id: int) -> ClubPreset:
    if preset := of(me).filter(pk=preset_id).first():
        return preset
    raise Refusal("no_such_preset", _("This club has no such preset."), status=404)


def terms(preset: ClubPreset) -> Terms:
    """Refused while the game is switched off."""
    listed = catalogue.listing(preset.game)
    settings = room_settings.still_offered(listed, preset.settings)
    return room_settings.terms(listed, name=preset.name, owner=preset.club.as_owner, **settings)


def create(*, me: Membership, name: str, listed: Listing, settings: Settings) -> ClubPreset:
    with access.changing(me, Role.ORGANISER) as me:
        message = _("A club may have %(most)d presets.")
        limits.check_room(of(me).count(), limits.MOST_PRESETS, "too_many_presets", message)
        return _save(ClubPreset(club=me.club), name, listed, settings)


def change(*, me: Membership, preset_id: int, name: str, listed: Listing, settings: Settings) -> ClubPreset:
    """Open tables play on by the old rules, but one tap no longer leads to them."""
    with access.changing(me, Role.ORGANISER) as me:
        preset = one(me, preset_id)
        old = (preset.game, preset.settings)
        _save(preset, name, listed, settings)
        if old != (preset.game, preset.settings):
            me.club.tables.filter(preset=preset).update(preset=None)
    return preset


def delete(*, me: Membership, preset_id: int) -> None:
    """Its open tables play on."""
    with access.changing(me, Role.ORGANISER) as me:
        one(me, preset_id).delete()


def _save(preset: ClubPreset, name: str, listed: Listing, settings: Settings) -> ClubPreset:
    preset.name, preset.game = limits.name(name), listed.game.id
    if preset.club.presets.filter(name=preset.name).exclude(pk=preset.pk).exists():
        raise Refusal("name_taken", _("This club already has a preset of that name."), status=409)
    chosen = room_settings.terms(listed, **settings)
    if "match" not in settings and not (chosen.hands or chosen.minutes):
        # A card counts in the standings only once it has ended.
        chosen = replace(chosen, match=listed.game.has_match(chosen.options))
    preset.settings = {setting: getattr(chosen, setting) for setting in Settings.__annotations__}
    preset.save()
    return preset
