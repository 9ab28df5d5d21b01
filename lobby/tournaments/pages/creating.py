"""The pages on which an organiser chooses a game and creates a tournament."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import User
from accounts.sessions import signed_in
from bowang.core.http.forms import carried_out, sent
from games.rules.listing import Listing
from lobby.catalogue import services as catalogue
from lobby.clubs import limits as club_limits
from lobby.rooms import summary
from lobby.rooms.forms import RulesForm
from lobby.tournaments import limits, planning, suiting
from lobby.tournaments.models import Tournament
from lobby.tournaments.pages import words

_HANDS = (1, 2, 3, 4, 6, 8, 12, 16)
_MINUTES = (10, 20, 30, 40, 45, 50, 60, 70, 90, 120)
_SETS_OWN_LENGTH = ("elimination", "freezeout")


def _number(label: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(label=label, coerce=int, required=False, empty_value=None)


def _tick(label: Any, help_text: Any = "") -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


class NameAndTimeForm(forms.Form):
    name = forms.CharField(
        label=pgettext_lazy("tournament", "Name of the tournament"),
        max_length=club_limits.LONGEST_NAME,
        widget=forms.TextInput({"autocomplete": "off"}),
    )
    starts_at = forms.DateTimeField(
        label=pgettext_lazy("tournament", "Starting time"),
        required=False,
        widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"),
        help_text=gettext_lazy(
            "An online tournament then starts by itself. Leave it empty to start it yourself."
        ),
    )


class EventForm(NameAndTimeForm):
    """The page hides what the chosen system has no use for, and `create` leaves it out."""

    where = forms.ChoiceField(choices=[("online", ""), ("in_person", "")], initial="online", required=False)
    system = forms.ChoiceField()
    rounds = _number(pgettext_lazy("tournament", "Rounds"))
    hands = _number(pgettext_lazy("tournament", "Hands a round"))
    minutes = _number(pgettext_lazy("tournament", "Time limit"))
    seats = _number(gettext_lazy("Seats"))
    weekly = _tick(
        pgettext_lazy("tournament", "Every week"), gettext_lazy("At the same time, with the same rules.")
    )
    check_in = _tick(
        pgettext_lazy("tournament", "Ask for check-in"), gettext_lazy("Only those who check in are paired.")
    )
    allows_bots = _tick(
        gettext_lazy("Allow bot accounts"), gettext_lazy("Players' programs may enter, labelled 🤖.")
    )
    sit_and_go = _tick(gettext_lazy("One table, which starts as soon as it is full"))
    opponents_second = _tick(gettext_lazy("Break ties by the opponents' scores first"))

    def __init__(self, listed: Listing, data: Any) -> None:
        super().__init__(data)
        self.listed, self.suited = listed, suiting.systems(listed)
        plain = next((each for each in self.suited if each not in _SETS_OWN_LENGTH), self.suited[0])
        self.defaults = suiting.options(listed, {})
        usual = suiting.usual(listed, plain, self.defaults)
        rounds = next(filter(None, map(suiting.USUAL_ROUNDS.get, self.suited)), None)
        self._offer("system", [(each, each) for each in self.suited], self.suited[0])
        self._offer("rounds", [(each, each) for each in limits.ROUNDS], rounds)
        self._offer("hands", [(each, each) for each in _HANDS], usual["hands"], unlimited=True)
        self._offer(
            "minutes",
            [(each, summary.duration(each * 60)) for each in _MINUTES],
            usual["minutes"],
            unlimited=True,
        )
        self._offer("seats", [(each, each) for each in suiting.seat_counts(listed, plain)], usual["seats"])
        # The rule editor draws a host's own rules, and names its fields as the options are named.
        self.editor = RulesForm(listed, data) if listed.editor else None
        self._rule = "" if self.editor else "rule-"
        for option in listed.game.options:
            self.fields[self._rule + option.id] = forms.ChoiceField(label=_(option.label), required=False)
            choices = [(key, _(label)) for key, label in option.choices.items()]
            self._offer(self._rule + option.id, choices, self.defaults[option.id])

    def systems(self) -> list[dict[str, object]]:
        return [
            {
                "id": each,
                "name": suiting.NAMES[each],
                "about": words.SYSTEMS[each],
                "in_person": each in suiting.IN_PERSON,
                "uses": " ".join(self._uses(each)),
            }
            for each in self.suited
        ]

    def may_be_in_person(self) -> bool:
        return any(each in suiting.IN_PERSON for each in self.suited)

    def rules(self) -> list[forms.BoundField]:
        seats = ["seats"] if len(self.listed.seat_counts) > 1 else []
        options = () if self.suited == ["freezeout"] else self.listed.game.options
        return [self[name] for name in (*seats, *(self._rule + each.id for each in options))]

    def create(self, user: User, club: int | None) -> Tournament:
        given = self.cleaned_data
        options = {name: given[self._rule + name] for name in self.defaults if given[self._rule + name]}
        kept = (
            "name",
            "system",
            "seats",
            "starts_at",
            "weekly",
            "check_in",
            "allows_bots",
            "sit_and_go",
            "opponents_second",
        )
        return planning.create(
            user=user,
            club_id=club,
            game=self.listed.game.id,
            in_person=given["where"] == "in_person",
            options=options,
            **{name: given[name] for name in (*kept, *self._uses(given["system"]))},
        )

    def _uses(self, system: str) -> list[str]:
        if system in _SETS_OWN_LENGTH:
            return []
        if system == "duplicate":
            return ["rounds", "hands"]
        if system == "arena":
            return ["minutes"]
        length = [] if self.listed.game.timed else ["hands", "minutes"]
        return ["rounds", *length] if system in suiting.USUAL_ROUNDS else length

    def _offer(
        self, name: str, choices: Iterable[tuple[object, object]], usual: object, *, unlimited: bool = False
    ) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        blank = [("", _("Standard"))] if unlimited and usual is None else []
        field.choices, field.initial = [*blank, *choices], usual


@never_cache
@require_safe
@login_required
def choose_game(request: HttpRequest, club: int | None = None) -> HttpResponse:
    planning.require_creator(signed_in(request), club)
    listings = [each for each in catalogue.listings() if suiting.systems(each)]
    return render(request, "tournaments/games.html", {"listings": listings, "back": _list(club)})


@never_cache
@login_required
def create(request: HttpRequest, game: str, club: int | None = None) -> HttpResponse:
    user, listed = signed_in(request), catalogue.listing(game)
    planning.require_creator(user, club)
    if not suiting.systems(listed):
        return redirect(_list(club))
    form, made = EventForm(listed, sent(request)), []
    if carried_out(form, lambda **_fields: made.append(form.create(user, club))):
        return redirect("tournament", made[0].pk)
    return render(request, "tournaments/create.html", {"listing": listed, "form": form, "back": _list(club)})


def _list(club: int | None) -> str:
    return reverse("tournaments") if club is None else reverse("club_tournaments", args=[club])


urlpatterns = [
    path("tournaments/new/", choose_game, name="new_tournament"),
    path("tournaments/new/<slug:game>/", create),
    path("clubs/<int:club>/tournaments/new/", choose_game, name="club_new_tournament"),
    path("clubs/<int:club>/tournaments/new/<slug:game>/", create),
]
