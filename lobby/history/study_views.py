"""The pages for study: the form that imports a record, and its replay and downloads."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.models import Avatar
from bowang.core.errors import Refusal
from games.rules.contract import Json
from games.rules.records import RECORDED, Played, Record
from lobby.catalogue.links import script_config
from lobby.history import exports, study

_AVATARS = (Avatar.MONKEY.value, Avatar.DRAGON.value)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def form(request: HttpRequest) -> HttpResponse:
    sent = {name: request.POST.get(name, "") for name in ("text", "game", "number")}
    context = {"listings": study.listings(), "sent": sent, "most_kb": study.MOST_BYTES // 1024}
    if request.method != "POST":
        return render(request, "hands/study.html", context)
    file, number = request.FILES.get("file"), sent["number"].strip() or "1"
    try:
        if not number.isdecimal() or len(number) > 6:
            raise Refusal("bad_record", _("Give the game's number in digits."))
        given = file.read(study.MOST_BYTES + 1) if file else sent["text"]
        listed, record = study.read(request, given, game=sent["game"], number=int(number))
    except Refusal as refusal:
        return render(
            request, "hands/study.html", context | {"error": refusal.message}, status=refusal.status
        )
    return redirect(study.address(listed, record))


@never_cache
@require_safe
def replay(request: HttpRequest) -> HttpResponse:
    listed, record, steps = study.opened(request)
    seat = int(request.GET.get("seat") == "1")
    result, shared = _result(record, steps[-1]["view"]), {"record": request.GET["record"]}
    config: Json = script_config(listed) | {"seat": seat, "is_own": False, "hand": "study", "steps": steps}
    config |= {"result": result, "unfinished": not steps[-1]["view"]["ending"]}
    config["terms"] = {"game": listed.game.id, "kind": "room", "seats": 2, "options": record.options}
    config["names"][RECORDED] = _("As the record states")
    context = {
        "listing": listed,
        "study": record,
        "home": reverse("study"),
        "downloads": reverse("study_download", query=shared) + "&",
        "config": config,
        "seat": seat,
        "views": list(enumerate(result["players"])),
        "last": len(steps) - 1,
    }
    response = render(request, "hands/replay.html", context)
    response.headers["X-Robots-Tag"] = "noindex"
    return response


@never_cache
@require_safe
def download(request: HttpRequest) -> HttpResponse:
    listed, record, steps = study.opened(request)
    wanted = exports.format_asked(request, listed)
    return exports.written(request, listed, wanted, Played(steps, record.names), listed.game.id)


def _result(record: Record, view: Json) -> Json:
    """As a hand's, for the replay's script."""
    ending = view["ending"] or {"reason": RECORDED, "winner": None}
    unnamed = (_("First player"), _("Second player"))
    return {
        "points": [
            0 if ending["winner"] is None else 1 if ending["winner"] == seat else -1 for seat in (0, 1)
        ],
        "details": ending | {"first": 0, "plies": len(record.moves)},
        "players": [
            {
                "name": name or unnamed[seat],
                "avatar": _AVATARS[seat],
                "bot": False,
                "level": None,
                "fled": False,
            }
            for seat, name in enumerate(record.names)
        ],
        "void": False,
        **dict.fromkeys(("base", "beans", "cuts", "stacks", "seed")),
    }


urlpatterns = [
    path("study/", form, name="study"),
    path("study/replay/", replay, name="study_replay"),
    path("study/download/", download, name="study_download"),
]
