"""The back-office's page of tasks and achievements, and this feature's section of the hall settings."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from unfold.widgets import UnfoldBooleanSwitchWidget

from bowang.core.http.edits import KeepsNewer
from bowang.office import audit_words, hall_settings, sidebar
from bowang.office.access import ADMIN, staff
from bowang.office.base import ReadOnlyAdmin, one_save_at_a_time, tell_of_newer_changes
from bowang.office.fields import WholeField
from lobby.progress import daily, honours, offers
from lobby.progress.models import Reward, RewardSetting
from lobby.progress.offers import Offer, Offers

_TITLE = gettext_lazy("Tasks and achievements")


def _listed() -> dict[tuple[str, str], tuple[str, str]]:
    """The heading and the explanation of each setting, by its kind and name."""
    found: dict[tuple[str, str], tuple[str, str]] = {
        (Reward.Kind.TASK, task): (_(name), _("Daily task")) for task, name in daily.NAMES.items()
    }
    found[Reward.Kind.TITLE, offers.ANY_TITLE] = _("New title"), _("Beans for each new title.")
    for feat in honours.feats().values():
        found[Reward.Kind.ACHIEVEMENT, feat.id] = _(feat.name), _(feat.description)
    return found


class RewardsForm(KeepsNewer, forms.Form):
    def __init__(self, data: Any) -> None:
        super().__init__(data, label_suffix="")
        now = Offers()
        for kind, name in _listed():
            is_on, beans = now.of(kind, name)
            self.fields[f"{kind}_{name}_on"] = forms.BooleanField(
                label=_("Offer this reward"), initial=is_on, required=False, widget=UnfoldBooleanSwitchWidget
            )
            self.fields[f"{kind}_{name}_beans"] = WholeField(
                label=_("Beans"), initial=beans, min_value=0, max_value=offers.MOST_BEANS
            )

    def sections(self) -> list[tuple[str, str, list[forms.BoundField]]]:
        return [
            (*words, [self[f"{kind}_{name}_on"], self[f"{kind}_{name}_beans"]])
            for (kind, name), words in _listed().items()
        ]

    def wanted(self) -> dict[tuple[str, str], Offer]:
        typed = self.cleaned_data
        return {
            (kind, name): Offer(typed[f"{kind}_{name}_on"], typed[f"{kind}_{name}_beans"])
            for kind, name in _listed()
        }


@admin.register(RewardSetting)
class RewardsAdmin(ReadOnlyAdmin):
    def get_urls(self) -> list[URLPattern]:
        return [path("", self.admin_site.admin_view(self.edit), name="lobby_rewardsetting_changelist")]

    def edit(self, request: HttpRequest) -> HttpResponse:
        user = staff(request)
        with one_save_at_a_time(request):
            form = RewardsForm(request.POST if request.method == "POST" else None)
            if form.is_valid():
                offers.change(staff=user, wanted=form.wanted())
                messages.success(request, _("Saved."))
                tell_of_newer_changes(request, form)
                return redirect(self.url("changelist"))
        return self.show(request, "office/progress/rewards.html", title=_TITLE, form=form)


def _name_of(key: str) -> str:
    kind, _colon, name = key.partition(":")
    return _listed().get((kind, name), (key,))[0]


sidebar.HALL.add(15, sidebar.Link(_TITLE, "lobby_rewardsetting_changelist", ADMIN))
hall_settings.SECTIONS.add(
    25,
    hall_settings.Section(gettext_lazy("Titles and rewards"), ["titles", "weekly_board", "daily_reward_cap"]),
)
audit_words.DETAILS["is_on"] = gettext_lazy("Offer this reward")
audit_words.TARGETS["rewardsetting"] = _name_of
