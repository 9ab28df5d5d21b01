"""A player's settings for sound, print, pace and looks. The API changes them, and every page carries them."""

from typing import TypedDict, cast

from django.db import models, transaction
from django.utils.translation import pgettext_lazy

from accounts import deletion
from accounts.models import User


class Felt(models.TextChoices):
    """As static/css/looks.css names them."""

    JADE = "jade", pgettext_lazy("colour", "Jade")
    INDIGO = "indigo", pgettext_lazy("colour", "Indigo")
    PLUM = "plum", pgettext_lazy("colour", "Plum")
    WALNUT = "walnut", pgettext_lazy("colour", "Walnut")


class Backs(models.TextChoices):
    """Of cards and tiles. The classic ones are cinnabar cards and amber tiles."""

    CLASSIC = "classic", pgettext_lazy("colour", "Classic")
    CINNABAR = "cinnabar", pgettext_lazy("colour", "Cinnabar")
    INDIGO = "indigo", pgettext_lazy("colour", "Indigo")
    JADE = "jade", pgettext_lazy("colour", "Jade")
    AMBER = "amber", pgettext_lazy("colour", "Amber")


class Preferences(TypedDict):
    voice: bool
    effects: bool
    vibration: bool
    large_print: bool
    slow_practice: bool
    keep_awake: bool
    felt: str
    backs: str


DEFAULTS = Preferences(
    voice=True,
    effects=True,
    vibration=True,
    large_print=False,
    slow_practice=False,
    keep_awake=True,
    felt=Felt.JADE.value,
    backs=Backs.CLASSIC.value,
)


def of(user: User | None) -> Preferences:
    """None stands for a visitor."""
    return cast(Preferences, {**DEFAULTS, **(user.preferences if user else {})})


@transaction.atomic
def change(*, user: User, changes: dict[str, bool | str]) -> None:
    """The rest stay as they are stored now, whatever another tab or phone has done since `user` was read."""
    deletion.hold_off(user)
    user.refresh_from_db(fields=["preferences"])
    user.preferences |= changes
    user.save(update_fields=["preferences"])


def export(user: User) -> dict[str, object]:
    return dict(of(user))
