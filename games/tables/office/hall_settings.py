"""The tables' sections of the hall settings page: maintenance, and the caps of bean tables."""

from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from bowang.core.models import Policy
from bowang.office.hall_settings import SECTIONS, Section
from games.tables import staff_actions


@admin.display(description=_("Hands still in play"))
def hands_in_play(policy: Policy) -> str:
    return str(staff_actions.hands_in_play().count())


SECTIONS.add(10, Section(_("Opening"), ["maintenance", hands_in_play, "guest_play"]))
SECTIONS.add(
    30,
    Section(
        _("Bean tables"),
        ["daily_result_cap", "daily_pair_cap", "match_bots", "house_daily_loss"],
        _("In beans. The caps are checked when a player queues and before each deal."),
    ),
)
