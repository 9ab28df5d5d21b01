"""An event's terms, figures and log, in the reader's language."""

from collections.abc import Mapping

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext, pgettext_lazy

from games.rules.contract import Json
from lobby.catalogue import services as catalogue
from lobby.rooms import summary
from lobby.tournaments import suiting
from lobby.tournaments.models import Tournament
from lobby.tournaments.reports import LEVELS

SYSTEMS = {
    "swiss": pgettext_lazy("tournament", "Everybody plays every round, against others with a like score."),
    "round_robin": pgettext_lazy("tournament", "Everybody meets everybody once. Best for a small field."),
    "knockout": pgettext_lazy("tournament", "Winners go on, and losers are out."),
    "arena": pgettext_lazy("tournament", "Play as many games as the time allows. Come and go at will."),
    "league": pgettext_lazy("tournament", "New company at your table in each round. Points add up."),
    "elimination": pgettext_lazy(
        "tournament", "Fall below the rising base and you are out, until one table is left."
    ),
    "duplicate": pgettext_lazy(
        "tournament", "Every table gets the same cards, so that luck counts for less."
    ),
    "freezeout": pgettext_lazy("tournament", "Equal chips and rising blinds. The last with chips wins."),
}
TIE_BREAKS = {
    "opponents": pgettext_lazy("tournament", "Opponents"),
    "progressive": pgettext_lazy("tournament", "Progressive"),
    "wins": pgettext_lazy("in a tournament", "Wins"),
    "vp": pgettext_lazy("tournament", "VP"),
    "levels": pgettext_lazy("tournament", "Levels"),
    "sonneborn_berger": pgettext_lazy("tournament", "Sonneborn-Berger"),
    "performance": pgettext_lazy("tournament", "Performance"),
    "points": pgettext_lazy("tournament", "Game points"),
}


def about(event: Tournament) -> list[str]:
    """The game, the system and how long it lasts."""
    found = [_(catalogue.known(event.game).name), str(suiting.NAMES[event.system])]
    if event.rounds:
        found.append(ngettext("%(count)d round", "%(count)d rounds", event.rounds) % {"count": event.rounds})
    if event.minutes:
        found.append(summary.duration(event.minutes * 60))
    return [*found, pgettext("tournament", "In person")] if event.is_in_person else found


def terms(event: Tournament) -> list[tuple[str, str]]:
    settings = event.settings
    lines = catalogue.describe_options(catalogue.known(event.game), settings["options"])
    if any(limits := (settings["match"], settings["hands"], settings["minutes"])):
        lines.insert(0, (pgettext("tournament", "Each table plays"), summary.length(*limits)))
    if event.allows_bots:
        lines.append((_("Bot accounts"), _("May enter")))
    return lines


def progress(event: Tournament) -> str:
    if not event.is_running or not event.rounds or not event.round:
        return event.get_status_display()
    return _("Round %(round)d of %(rounds)d") % {"round": event.round, "rounds": event.rounds}


def figure(number: float) -> str:
    return f"{number:,.3f}".rstrip("0").rstrip(".").replace("-", "−")


def level(risen: int) -> str:
    return pgettext("tournament", "Passed A") if risen == len(LEVELS) - 1 else LEVELS[risen]


def figures(entries: list[int | None], result: Json, *, as_outcome: bool = False) -> list[str]:
    """One for each side. `as_outcome` suits a game that is only won, drawn or lost."""
    if result["is_void"]:
        return [pgettext("tournament", "Void")] * len(entries)
    if result["absent"] and len(entries) == 2:
        shown = [pgettext("in a tournament", "Won")] * 2
    elif result["risen"]:
        shown = list(map(level, result["risen"]))
    elif as_outcome:
        first, second = result["points"]
        shown = ["½", "½"] if first == second else [str(int(first > second)), str(int(second > first))]
    else:
        shown = list(map(figure, result["points"])) or [""] * len(entries)
    absent = pgettext("tournament", "Forfeit")
    return [
        absent if entry in result["absent"] else each for entry, each in zip(entries, shown, strict=False)
    ]


def logged(details: Json, entries: list[int | None], names: Mapping[int, str]) -> str:
    """What a line of the log adds to its action. `entries` are its table's, and `names` are by player."""
    if "after" in details:
        results = [
            " : ".join(figures(entries, each)) for each in (details["before"], details["after"]) if each
        ]
        return f"{place(details['of_round'], details['table'])} · {' → '.join(results)}"
    if change := details.get("change"):
        return " → ".join(str(names.get(change[key], change[key])) for key in ("out", "in"))
    return summary.duration(details["minutes"] * 60) if "minutes" in details else ""


def place(round: int, table: int | None) -> str:
    said = _("Round %(round)d") % {"round": round}
    return f"{said} · {_('Table %(number)s') % {'number': table}}" if table else said
