"""The wallet's sections of the hall settings page: free beans, recharge and second approval."""

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from bowang.core.models import Policy
from bowang.office.access import staff
from bowang.office.hall_settings import SECTIONS, PolicyForm, Section
from wallet import second_person
from wallet.models import Pack
from wallet.office.fields import MoneyField

_CAPS = ("daily_cap", "monthly_cap")
_MONEY_THRESHOLDS = ("approve_alone", "refund_alone")
_THRESHOLDS = (*_MONEY_THRESHOLDS, "adjust_alone")
MONEY = (*_CAPS, *_MONEY_THRESHOLDS)
"""The settings that are kept in minor units."""


def _check_caps(form: PolicyForm) -> None:
    """Caps that were stored so are let be, or nobody could switch maintenance on without mending them."""
    caps = [form.cleaned_data.get(name) for name in _CAPS]
    daily, monthly = caps
    is_changed = caps != [form.instance.daily_cap, form.instance.monthly_cap]
    if is_changed and daily is not None and monthly is not None and monthly < daily:
        form.add_error("monthly_cap", _("The cap for a month cannot be below the cap for a day."))


def _warn_of_hidden_packs(request: HttpRequest, policy: Policy) -> None:
    dearest = min(policy.daily_cap, policy.monthly_cap)
    if hidden := Pack.objects.filter(on_sale=True, currency=policy.currency, price__gt=dearest):
        message = _("These packs cost more than a player may pay, so the shop hides them: %(packs)s")
        messages.warning(request, message % {"packs": ", ".join(each.name for each in hidden)})


def _warn_of_the_wait(request: HttpRequest, policy: Policy) -> None:
    if any(second_person.threshold(staff(request), name) < getattr(policy, name) for name in _THRESHOLDS):
        messages.warning(request, _("A threshold that you raise holds for you only after 24 hours."))


SECTIONS.add(
    20,
    Section(
        _("Free beans"),
        [
            "welcome_beans",
            "check_in_beans",
            "seventh_day_beans",
            "relief_beans",
            "broke_below",
            "reliefs_a_day",
        ],
        _("A grant of 0 is off. The check-in or relief must stay on."),
    ),
)
SECTIONS.add(
    40,
    Section(
        _("Recharge"),
        ["currency", "offline_instructions", *_CAPS],
        _("Money is typed in yuan, such as 29.90."),
        number_fields=dict.fromkeys(_CAPS, MoneyField),
        check=_check_caps,
        after_saving=_warn_of_hidden_packs,
    ),
)
SECTIONS.add(
    50,
    Section(
        _("Second approval"),
        _THRESHOLDS,
        number_fields=dict.fromkeys(_MONEY_THRESHOLDS, MoneyField),
        after_saving=_warn_of_the_wait,
    ),
)
