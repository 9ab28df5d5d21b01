"""The back-office's pages of games and tiers. They list the registry, as only a changed game has a row."""

from dataclasses import replace
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from unfold.widgets import UnfoldBooleanSwitchWidget

from bowang.core.errors import Refusal
from bowang.core.http.edits import KeepsNewer
from bowang.office import audit_words, sidebar
from bowang.office.access import ADMIN, staff
from bowang.office.base import ReadOnlyAdmin, one_save_at_a_time, tell_of_newer_changes
from bowang.office.fields import WholeField
from games.registry import GAMES
from games.rules.listing import Listing, Tier
from games.tables import offering
from games.tables.models import GameSetting
from games.tables.replays import history
from lobby.hall import game_settings

FIGURES = {"base": gettext_lazy("Base"), "entry": gettext_lazy("To sit"), "cap": gettext_lazy("Cap a hand")}


class GameForm(KeepsNewer, forms.Form):
    def __init__(self, data: Any, setting: GameSetting) -> None:
        super().__init__(data, label_suffix="")
        self.listed = GAMES[setting.game].listing
        self.fields["offered"] = _switch(_("Offer this game"), setting.offered)
        for default, (tier, on) in zip(self.listed.tiers, offering.tiers(setting), strict=True):
            self.fields[f"{tier.id}_on"] = _switch(_("Offer this tier"), on)
            for name, label in FIGURES.items():
                self.fields[f"{tier.id}_{name}"] = WholeField(
                    label=label,
                    initial=getattr(tier, name),
                    required=False,
                    help_text=_("Empty means the default, %(beans)s.")
                    % {"beans": f"{getattr(default, name):,}"},
                )

    def sections(self) -> list[tuple[Tier, list[forms.BoundField]]]:
        names = ("on", *FIGURES)
        return [(tier, [self[f"{tier.id}_{name}"] for name in names]) for tier in self.listed.tiers]

    def tiers(self) -> list[tuple[Tier, bool]]:
        found = []
        for tier in self.listed.tiers:
            typed = {name: self.cleaned_data[f"{tier.id}_{name}"] for name in FIGURES}
            figures = {name: value for name, value in typed.items() if value is not None}
            found.append((replace(tier, **figures), self.cleaned_data[f"{tier.id}_on"]))
        return found


@admin.register(GameSetting)
class GameAdmin(ReadOnlyAdmin):
    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        return [
            path("", guarded(self.changelist_view), name="tables_gamesetting_changelist"),
            path("<slug:game>/change/", guarded(self.edit), name="tables_gamesetting_change"),
            path("<slug:game>/restore/", guarded(self.restore), name="tables_gamesetting_restore"),
        ]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        staff(request)
        games = [(each, GAMES[each.game].listing, offering.tiers(each)) for each in offering.all_settings()]
        return self.show(request, "office/hall/games.html", title=_("Games and tiers"), games=games)

    def edit(self, request: HttpRequest, game: str) -> HttpResponse:
        user, listed = staff(request), _listing(game)
        with one_save_at_a_time(request):
            setting = offering.setting_of(game)
            form = GameForm(request.POST if request.method == "POST" else None, setting)
            if form.is_valid():
                try:
                    game_settings.change(
                        staff=user, game=game, offered=form.cleaned_data["offered"], tiers=form.tiers()
                    )
                except Refusal as refusal:
                    form.add_error(None, refusal.message)
                else:
                    messages.success(request, _("Saved."))
                    tell_of_newer_changes(request, form)
                    return redirect(self.url("changelist"))
        return self.show(request, "office/hall/game.html", title=_(listed.name), form=form, setting=setting)

    def restore(self, request: HttpRequest, game: str) -> HttpResponse:
        user, listed = staff(request), _listing(game)
        return self.confirm(
            request,
            title=_("Restore the default tiers"),
            advice=_(listed.name),
            do=lambda: game_settings.restore_tiers(staff=user, game=game),
            back=self.url("changelist"),
        )


def _listing(game: str) -> Listing:
    if game not in GAMES:
        raise Http404
    return GAMES[game].listing


def _switch(label: str, on: bool) -> forms.BooleanField:
    return forms.BooleanField(label=label, initial=on, required=False, widget=UnfoldBooleanSwitchWidget)


def _tiers_changed(tiers: dict[str, dict[str, int]]) -> str:
    """For the audit log."""
    names = {each.id: each.name for entry in GAMES.values() for each in entry.listing.tiers}
    said = []
    for tier, changed in tiers.items():
        figures = [f"{label} {changed[name]:,}" for name, label in FIGURES.items() if name in changed]
        off = [_("Switched off")] if changed.get("off") else []
        said.append(" ".join([_(names.get(tier, tier)), *figures, *off]))
    return "; ".join(said)


sidebar.HALL.add(10, sidebar.Link(gettext_lazy("Games and tiers"), "tables_gamesetting_changelist", ADMIN))
audit_words.DETAILS |= {"offered": gettext_lazy("Offer this game"), "tiers": gettext_lazy("Tier")}
audit_words.VALUES["tiers"] = _tiers_changed
audit_words.TARGETS["gamesetting"] = history.game_name
