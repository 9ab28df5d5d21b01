"""What the wallet adds to the list of players and to a player's page: beans, debts, and their buttons."""

from collections.abc import Iterator
from functools import partial
from typing import Any
from uuid import uuid4

from django import forms
from django.contrib import admin
from django.db.models import F, OuterRef, Subquery
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.office.player_page import ACTIONS, COLUMNS, FACTS, FILTERS, Action, Column, Fact, Filter
from bowang.core.http import tags
from bowang.office.access import FINANCE
from bowang.office.fields import ReasonForm, WholeField
from wallet import adjustments, debts, ledger
from wallet.models import Account, Adjustment


class OnceForm(forms.Form):
    key = forms.UUIDField(widget=forms.HiddenInput, initial=uuid4)


class BeansForm(OnceForm, ReasonForm):
    beans = WholeField(label=_("Beans"))
    field_order = ["beans"]


@admin.display(description=_("Beans"), ordering="total")
def beans(player: Any) -> str:
    return f"{player.total or 0:,}"


def _facts(player: User) -> Iterator[Fact]:
    balance = ledger.balance(player.pk)
    yield Fact(_("Beans"), tags.beans(balance.total))
    if balance.held:
        yield Fact(_("Held for a hand"), tags.beans(balance.held))
    if debt := debts.of(player.pk):
        yield Fact(_("In debt"), tags.beans(debt), is_warning=True)


def _adjust(**given: Any) -> str | None:
    waits = adjustments.ask(**given).status == Adjustment.Status.PROPOSED
    return gettext("Nothing has moved yet: another member of staff must approve this.") if waits else None


def _owes(staff: User, player: User) -> bool:
    return staff != player and debts.of(player.pk) > 0


_total = Account.objects.filter(user=OuterRef("pk")).values(total=F("free") + F("held"))
COLUMNS.add(10, Column(beans, {"total": Subquery(_total)}))
FILTERS.add(30, Filter("debt", _("In debt"), lambda players: players.filter(pk__in=debts.debtors())))
FACTS.add(10, _facts)
ACTIONS.add(
    20,
    Action(
        "adjust",
        _("Adjust beans"),
        FINANCE,
        _adjust,
        BeansForm,
        _("500 gives beans, and -500 takes them. Large amounts wait for a second member of staff."),
        lambda staff, player: staff != player and not player.deleted_at,
    ),
)
ACTIONS.add(
    30,
    Action(
        "collect",
        _("Collect the debt"),
        FINANCE,
        adjustments.collect_debt,
        OnceForm,
        _("Takes as much of it as the player has free."),
        _owes,
    ),
)
ACTIONS.add(
    40,
    Action(
        "write-off",
        _("Write off the debt"),
        FINANCE,
        partial(_adjust, is_write_off=True),
        BeansForm,
        offered=_owes,
        initial=lambda player: {"beans": debts.of(player.pk)},
    ),
)
