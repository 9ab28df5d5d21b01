"""The pages of puzzles: the overview, each ladder, and the table at which one is solved."""

from itertools import groupby

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.models import User
from accounts.sessions import player_or_new_guest, visitor
from bowang.core import clock
from games.puzzles.catalogue import KINDS
from games.puzzles.contract import SOLVER, Kind, Puzzle
from games.rules.contract import Json
from games.rules.doors import BY_PIECES, Door
from games.tables import cast
from lobby.catalogue import services as catalogue
from lobby.catalogue.links import script_config
from lobby.puzzles import documents, ladders, services
from lobby.puzzles.ladders import Mark

_STRANGERS_AVATAR = "plum"


@require_safe
@never_cache
def overview(request: HttpRequest) -> HttpResponse:
    kinds = ladders.offered_kinds()
    own = ladders.of(visitor(request), kinds)
    context: Json = {"ladders": [(each, _door(each.kind)) for each in own]}
    if puzzle := ladders.daily(kinds):
        [ladder] = [each for each in own if each.kind.id == puzzle.kind]
        context["daily"] = _heading(puzzle) | {"mark": ladder.mark(puzzle), "day": clock.today()}
    return render(request, "puzzles/overview.html", context)


@require_safe
@never_cache
def daily(request: HttpRequest) -> HttpResponse:
    puzzle = ladders.daily(ladders.offered_kinds())
    return redirect(_address(puzzle) if puzzle else "puzzles")


@require_safe
@never_cache
def one_ladder(request: HttpRequest, ladder: str) -> HttpResponse:
    [own] = ladders.of(visitor(request), [ladders.offered_kind(ladder)])
    upcoming, levels = own.next, []
    labels = {
        Mark.NEW: "",
        Mark.TRIED: _("Begun"),
        Mark.SHOWN: _("Answer seen"),
        Mark.SOLVED: _("Solved"),
        Mark.PERFECT: _("Solved without help"),
    }
    for level, group in groupby(own.kind.puzzles, lambda each: each.level):
        puzzles = list(group)
        is_open = request.GET.get("level", str(upcoming and upcoming.level)) == str(level)
        shown = {"number": level, "name": ladders.LEVEL_NAMES[level], "count": len(puzzles)}
        rungs = [(each.number, own.mark(each).value, labels[own.mark(each)]) for each in puzzles if is_open]
        levels.append(shown | {"solved": own.count_solved(puzzles), "rungs": rungs})
    key = [(mark.value, label) for mark, label in labels.items() if label]
    context = {"ladder": own, "next": upcoming, "levels": levels, "key": key}
    return render(request, "puzzles/ladder.html", context)


@require_safe
@never_cache
def one_puzzle(request: HttpRequest, ladder: str, rung: int) -> HttpResponse:
    puzzle, user = ladders.offered_puzzle(ladder, rung), visitor(request)
    kind = KINDS[puzzle.kind]
    listing = catalogue.known(kind.game.id)
    is_daily = puzzle == ladders.daily(ladders.offered_kinds())
    [own] = ladders.of(user, [kind])
    # The daily puzzle is from the middle of its ladder, where a newcomer should not go on.
    upcoming = own.next if is_daily and own.next != puzzle else own.after(puzzle.number)
    config = script_config(listing) | {
        "puzzle": documents.describe(services.look(user, puzzle)),
        "terms": {"game": kind.game.id, "options": dict(kind.options), "seats": kind.seats},
        "players": _players(user, kind, puzzle),
        "is_stranger": user is None,
    }
    context = {"listing": listing, "config": config, "is_daily": is_daily, "next": upcoming}
    return render(request, "puzzles/puzzle.html", context | _heading(puzzle))


@require_POST
def enter(request: HttpRequest, ladder: str, rung: int) -> HttpResponse:
    """A stranger's first move makes them a guest, so that their progress is kept."""
    address = _address(ladders.offered_puzzle(ladder, rung))
    player_or_new_guest(request, back=address)
    return redirect(address)


def _address(puzzle: Puzzle) -> str:
    return reverse("puzzle", args=[puzzle.kind, puzzle.number])


def _door(kind: Kind) -> Door:
    listed = catalogue.known(kind.game.id)
    return listed.door or BY_PIECES[listed.pieces]


def _heading(puzzle: Puzzle) -> Json:
    kind = KINDS[puzzle.kind]
    return {
        "kind": kind,
        "door": _door(kind),
        "address": _address(puzzle),
        "number": _("No. %(number)s") % {"number": puzzle.number},
        "level": puzzle.level,
        "level_name": ladders.LEVEL_NAMES[puzzle.level],
        "terms": documents.say(kind.terms(puzzle)),
    }


def _players(user: User | None, kind: Kind, puzzle: Puzzle) -> list[Json]:
    characters = cast.for_script(f"{puzzle.kind} {puzzle.number}", kind.seats)
    players = [
        {"name": each["name"], "avatar": each["avatar"], "bot": True, "level": "expert"}
        for each in characters
    ]
    name, avatar = (user.nickname, user.avatar) if user else (_("You"), _STRANGERS_AVATAR)
    players[SOLVER] = {"name": name, "avatar": avatar, "bot": False, "level": None}
    return players


urlpatterns = [
    path("puzzles/", overview, name="puzzles"),
    path("puzzles/daily/", daily, name="daily_puzzle"),
    path("puzzles/<slug:ladder>/", one_ladder, name="puzzle_ladder"),
    path("puzzles/<slug:ladder>/<int:rung>/", one_puzzle, name="puzzle"),
    path("puzzles/<slug:ladder>/<int:rung>/enter/", enter, name="enter_puzzle"),
]
