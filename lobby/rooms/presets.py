"""A player's own presets: a game and a room's settings, saved under a name."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from bowang.core import text
from bowang.core.errors import Refusal
from games.registry import GAMES
from games.rules.contract import Json
from games.rules.listing import Listing
from lobby.rooms import settings
from lobby.rooms.models import RoomPreset
from lobby.rooms.settings import Settings

MOST = 20


def of(user: User) -> QuerySet[RoomPreset]:
    return RoomPreset.objects.filter(user=user).order_by("pk")


def one(user: User, preset_id: int) -> RoomPreset:
    if preset := of(user).filter(pk=preset_id).first():
        return preset
    raise Refusal("no_such_preset", _("You have no such preset."), status=404)


def current_settings(preset: RoomPreset) -> Settings:
    """What a room would be opened with today. The row keeps what was saved, in case a rule comes back."""
    saved: Settings = preset.settings
    return settings.still_offered(GAMES[preset.game].listing, saved) if preset.game in GAMES else saved


@transaction.atomic
def save(*, user: User, name: str, listed: Listing, chosen: Settings, replacing: bool = False) -> RoomPreset:
    """With `replacing`, it takes the place of this game's preset of the same name."""
    _lock(user)
    namesake = of(user).filter(game=listed.game.id, name=text.one_line(name)).first() if replacing else None
    if not namesake and of(user).count() >= MOST:
        message = _("You may keep %(most)d presets. Delete one first.") % {"most": MOST}
        raise Refusal("too_many_presets", message, status=409)
    return _write(namesake or RoomPreset(user=user), name, listed, chosen)


@transaction.atomic
def change(*, user: User, preset_id: int, name: str, listed: Listing, chosen: Settings) -> RoomPreset:
    _lock(user)
    return _write(one(user, preset_id), name, listed, chosen)


def delete(*, user: User, preset_id: int) -> None:
    one(user, preset_id).delete()


def export(user: User) -> list[Json]:
    return [{"name": preset.name, "game": preset.game, **preset.settings} for preset in of(user)]


def erase(user: User) -> None:
    of(user).delete()


def _lock(user: User) -> None:
    """One change at a time keeps the limit, and none can follow the account's erasure."""
    if not User.objects.filter(pk=user.pk, deleted_at=None).select_for_update(no_key=True).first():
        raise Refusal("no_such_preset", _("You have no such preset."), status=404)


def _write(preset: RoomPreset, name: str, listed: Listing, chosen: Settings) -> RoomPreset:
    terms = settings.terms(listed, name=name, **chosen)
    if not terms.name:
        raise Refusal("bad_name", _("Please give it a name."))
    if of(preset.user).filter(game=terms.game, name=terms.name).exclude(pk=preset.pk).exists():
        raise Refusal("name_taken", _("You already have a preset of that name for this game."), status=409)
    preset.name, preset.game = terms.name, terms.game
    preset.settings = {setting: getattr(terms, setting) for setting in Settings.__annotations__}
    preset.save()
    return preset
