"""The form for a room's settings, which rooms and presets share. `rooms/settings_form.html` draws it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django import forms
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from bowang.core.errors import Refusal
from games.rules.listing import Listing
from games.rules.records import POSITION
from lobby.catalogue import links
from lobby.catalogue import services as catalogue
from lobby.rooms import settings, summary
from lobby.rooms.settings import Settings

_USUAL_HANDS = 4
_USUAL_MINUTES = 60
_LIMITS = ("match", "hands", "minutes")
_OPTIONS_IN_SIGHT = 2
_MOST_BUTTONS = 10


@dataclass(frozen=True)
class Row:
    """One setting, as a row of buttons."""

    name: str
    label: str
    choices: Mapping[str, str]
    chosen: str
    note: str = ""
    without_match: tuple[str, ...] = ()
    """The choices under which the game has no match."""
    is_list: bool = False
    """It has too many choices for buttons."""
    is_idle: bool = False
    """Other choices leave it with no effect, so it is hidden."""


@dataclass(frozen=True)
class Fold:
    title: str
    rows: list[Row]
    is_open: bool
    """Something in it is not as usual."""


class SettingsForm(forms.Form):
    """Starts from `saved` settings, or the usual ones. A field that is not sent keeps that value.

    Once it is valid, `settings` is ready for `lobby.rooms.settings.terms`.
    """

    def __init__(
        self, listed: Listing, data: Mapping[str, Any] | None = None, *, saved: Settings | None = None
    ) -> None:
        self.listed, self.settings = listed, Settings()
        self._usual = _values(listed, usual(listed))
        start = self._usual if saved is None else _values(listed, settings.still_offered(listed, saved))
        self._values = {name: str((data or {}).get(name, value)) for name, value in start.items()}
        super().__init__(None if data is None else self._values)
        for name in ("seats", "hands", "minutes", "turn_seconds", "wait_seconds"):
            self.fields[name] = forms.IntegerField(required=False)
        for name in ("end", *summary.switches(listed), *self._option_names):
            self.fields[name] = forms.CharField(required=False)

    def clean(self) -> None:
        if self.errors:
            raise forms.ValidationError(_("That request was malformed or too large."))
        sent = self.cleaned_data
        limits = sent["end"].split()
        self.settings = Settings(
            seats=sent["seats"],
            options={name: sent[name] for name in self._option_names if sent[name] or name != POSITION},
            match="match" in limits,
            hands=sent["hands"] if "hands" in limits else None,
            minutes=sent["minutes"] if "minutes" in limits else None,
            turn_seconds=sent["turn_seconds"],
            wait_seconds=sent["wait_seconds"] or 0,
            spectators=sent["spectators"] != "no",
            counter=sent.get("counter") != "no",
            hints=sent.get("hints") != "no",
            chat=sent["chat"] != "no",
        )
        try:
            settings.terms(self.listed, **self.settings)
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from None

    @property
    def typed_position(self) -> str:
        return self._values[POSITION]

    @property
    def _option_names(self) -> list[str]:
        rules = [option.id for option in self.listed.game.options]
        return [*rules, POSITION] if self.listed.position_format else rules

    @property
    def in_sight(self) -> list[Row]:
        seats = self._numbers("seats", _("Seats"), self.listed.seat_counts, str)
        return [
            *([seats] if len(self.listed.seat_counts) > 1 else []),
            *self._options[: 1 if self.listed.editor else _OPTIONS_IN_SIGHT],
            self._ending(),
            self._numbers("hands", _("Hands"), (1, 2, 4, 8, 16), str),
            self._numbers(
                "minutes", _("Minutes"), (30, 60, 90, 120), str, _("The hand in play is then finished.")
            ),
        ]

    @property
    def folds(self) -> list[Fold]:
        table = [self._numbers("turn_seconds", _("Turn time"), (None, 30, 60, 120), summary.turn_time)]
        if not self.listed.game.timed:
            label = _("Wait for an absent player")
            table.append(self._numbers("wait_seconds", label, (0, 60, 180, 600), summary.wait))
        for name, label in summary.switches(self.listed).items():
            table.append(Row(name, label, {"yes": _("On"), "no": _("Off")}, self._values[name]))
        usual, rules = self._usual, [(_("More rules"), self._options[_OPTIONS_IN_SIGHT:])]
        if editor := self.listed.editor:
            by_name = {row.name: row for row in self._options}
            usual = usual | dict(editor.starts[self._chosen[editor.start.id]])
            rules = [(_(title), [by_name[each.id] for each in options]) for title, options in editor.sections]
        return [
            Fold(title, rows, any(row.chosen != usual[row.name] and not row.is_idle for row in rows))
            for title, rows in (*rules, (_("More settings"), table))
            if rows
        ]

    @property
    def for_editor(self) -> dict[str, object]:
        """What the rule editor's script needs: each start as its changes from the first."""
        editor = self.listed.editor
        assert editor
        first = editor.starts[editor.start.default]
        return {
            "start": editor.start.id,
            "first": first,
            "starts": {
                start: {name: value for name, value in options.items() if value != first[name]}
                for start, options in editor.starts.items()
            },
            "check": reverse("check_rules", args=[self.listed.game.id]),
        }

    @cached_property
    def _chosen(self) -> dict[str, str]:
        return {
            option.id: value if (value := self._values[option.id]) in option.choices else option.default
            for option in self.listed.game.options
        }

    @cached_property
    def _options(self) -> list[Row]:
        game, defaults, editor = self.listed.game, _default_options(self.listed), self.listed.editor
        notes, idle = (editor.notes, editor.idle(self._chosen)) if editor else ({}, ())
        return [
            Row(
                option.id,
                _(option.label),
                {value: _(label) for value, label in option.choices.items()},
                self._chosen[option.id],
                note=_(notes[option.id]) if option.id in notes else "",
                without_match=tuple(
                    value for value in option.choices if not game.has_match(defaults | {option.id: value})
                ),
                is_list=len(option.choices) > _MOST_BUTTONS and editor is not None,
                is_idle=option.id in idle,
            )
            for option in game.options
        ]

    def _ending(self) -> Row:
        """Each value lists the limits that apply. Only settings made through the API have several."""
        chosen = " ".join(limit for limit in _LIMITS if limit in self._values["end"].split())
        choices = {"hands": _("By hands"), "minutes": _("By time"), "": _("Unlimited")}
        if self.listed.game.has_match(_default_options(self.listed)) or "match" in chosen:
            choices = {"match": pgettext("room", "A whole match")} | choices
        if chosen not in choices:
            choices[chosen] = " / ".join(choices[limit] for limit in chosen.split())
        return Row("end", pgettext("room", "Length"), choices, chosen)

    def _numbers(
        self, name: str, label: str, offered: Iterable[int | None], say: Callable[[Any], str], note: str = ""
    ) -> Row:
        """A saved number that is not among the `offered` gets a button too."""
        try:
            chosen = self.fields[name].clean(self._values[name])
        except forms.ValidationError:
            chosen = self.fields[name].clean(self._usual[name])
        numbers = sorted({*offered, chosen}, key=lambda number: number or 0)
        return Row(name, label, {_text(each): say(each) for each in numbers}, _text(chosen), note)


class RulesForm(SettingsForm):
    """Draws only the seats and the rule editor, inside another form, which reads and checks what is sent."""

    def clean(self) -> None:
        pass

    @property
    def in_sight(self) -> list[Row]:
        return [row for row in super().in_sight if row.name == "seats" or row.name in self._option_names]

    @property
    def folds(self) -> list[Fold]:
        return [fold for fold in super().folds if fold.rows[0].name in self._option_names]


def usual(listed: Listing) -> Settings:
    """What the page suggests. The API's defaults differ: there a room has no limit."""
    has_match = listed.game.has_match(_default_options(listed))
    return Settings(seats=listed.seats, match=has_match, hands=None if has_match else _USUAL_HANDS)


def linked(listed: Listing, query: Mapping[str, object]) -> Settings | None:
    """What a form starts from when a link has brought a host's own rules, or a position."""
    if listed.position_format and query.get(POSITION):
        return usual(listed) | {"options": {POSITION: str(query[POSITION])}}
    if not listed.editor:
        return None
    options, seats = links.read_rules(listed, query)
    return usual(listed) | {"options": options, "seats": seats}


def _default_options(listed: Listing) -> dict[str, str]:
    return {option.id: option.default for option in listed.game.options}


def _values(listed: Listing, given: Settings) -> dict[str, str]:
    # A link may bring rules or a position that cannot be played, and the form is where they are mended.
    rules = settings.rules_among(given.get("options", {}))
    terms = settings.terms(listed, **(given | {"options": {} if listed.editor else rules}))
    return {
        **catalogue.options(listed, rules),
        POSITION: given.get("options", {}).get(POSITION, ""),
        "seats": str(terms.seats),
        "end": " ".join(limit for limit in _LIMITS if getattr(terms, limit)),
        "hands": str(terms.hands or _USUAL_HANDS),
        "minutes": str(terms.minutes or _USUAL_MINUTES),
        "turn_seconds": _text(terms.turn_seconds),
        "wait_seconds": str(terms.wait_seconds),
        **{name: "yes" if getattr(terms, name) else "no" for name in summary.switches(listed)},
    }


def _text(number: int | None) -> str:
    return "" if number is None else str(number)
