"""Export or delete an account, for the pages and the API.

Each app or feature that keeps data about players has a module `personal_data`, with `EXPORTERS` and erasers:

- `EXPORTERS` maps a key of the export to a function of the user. It only reads, and gives JSON in which a
  long list is an iterator.
- `ERASERS` lists functions of the user. They run in one transaction, once the player has no seat.
- `FIRST_ERASERS` run earlier in that transaction, for a feature that takes its own locks before a table's.
"""

from collections.abc import Callable
from datetime import timedelta
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from django.apps import apps
from django.db import transaction
from django.http import StreamingHttpResponse
from django.utils.translation import gettext as _

from accounts import bots, deletion
from accounts.models import User
from bowang.core import clock, hooks
from bowang.core.db import database
from bowang.core.errors import Refusal
from bowang.core.http import downloads
from bowang.core.limits import Limit
from games.tables import seating
from games.tables.models import Participant
from games.tables.replays import history
from lobby import features
from lobby.matchmaking import matching, practice
from wallet import ledger

_EXPORTS = Limit("export", most=5, seconds=3600)
_FINISHED_WITHIN = timedelta(days=7)


def exporters() -> dict[str, Callable[[User], object]]:
    return {name: exporter for module in _keepers() for name, exporter in module.EXPORTERS.items()}


def export(*, user: User) -> StreamingHttpResponse:
    _EXPORTS.spend(user.pk)
    history.build_all(user)
    with database.snapshot():
        parts = {"exported_at": clock.now()} | {
            name: exporter(user) for name, exporter in exporters().items()
        }
        return downloads.json_file(parts, name=f"bowang-{user.pk}-{clock.today()}.json")


def delete(*, user: User) -> None:
    """With their bots: all of them, or nobody."""
    # Apart from the rest: a settlement locks other players' accounts, and must not then wait for the mint.
    hooks.balance_needed(user.pk)
    with transaction.atomic():
        deletion.begin(user)
        own_bots = list(bots.of(user).select_for_update(no_key=True))
        for bot in own_bots:
            try:
                _close(bot)
            except Refusal:
                raise _still_playing(bot) from None
        _close(user)
    # Hand by hand, so that a long history holds no lock for long.
    for account in (user, *own_bots):
        history.erase(account)


def finish_deletions() -> None:
    """In case a node stopped in the middle of somebody's hands."""
    for user in User.objects.filter(deleted_at__gt=clock.now() - _FINISHED_WITHIN):
        history.erase(user)


def _close(user: User) -> None:
    _erase(user, "FIRST_ERASERS")
    matching.cancel(user=user)
    practice.call_off(user=user)
    seating.stand_up(user=user)
    # Somebody who has fled has no seat, but is still part of that hand.
    in_a_hand = Participant.objects.filter(user=user, hand__ended_at=None).exists()
    if in_a_hand or ledger.balance(user.pk).held:
        raise Refusal("hand_in_progress", _("Wait until your last hand or match has ended."), status=409)
    _erase(user, "ERASERS")
    deletion.erase(user)


def _still_playing(bot: User) -> Refusal:
    message = _("Your bot %(name)s is playing. Stop it, and wait until its hand has ended.")
    return Refusal("hand_in_progress", message % {"name": bot.nickname}, status=409)


def _erase(user: User, erasers: str) -> None:
    for module in reversed(_keepers()):
        for erase in getattr(module, erasers, ()):
            erase(user)


def _keepers() -> list[ModuleType]:
    """The lowest app first, so that erasing in reverse leaves the wallet and the account until last."""
    names = (f"{app.name}.personal_data" for app in apps.get_app_configs())
    return [*(import_module(name) for name in names if find_spec(name)), *features.load("personal_data")]
