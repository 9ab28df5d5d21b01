"""Downloads of finished hands, for both the pages and the API: one in its game's own format, or many."""

import json
from collections.abc import Iterator
from dataclasses import replace
from uuid import UUID

from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from accounts.models import User
from bowang.core import text
from bowang.core.errors import Refusal
from bowang.core.http import downloads
from bowang.core.http.addresses import client_address
from bowang.core.limits import Limit
from games.rules.contract import Json
from games.rules.listing import Listing
from games.rules.records import BadRecord, Format, Played
from games.tables import cast
from games.tables.replays import history
from games.tables.replays.hand_access import Viewing, hand_for
from lobby.catalogue import remarks
from lobby.catalogue import services as catalogue

MOST_HANDS = 1000
MOST_BYTES = 16 * 1024 * 1024
"""Of one bulk download. Daphne keeps in memory whatever a slow reader has not yet taken."""
EXPORTS = Limit("hand-exports", most=60, seconds=60)
BULK_EXPORTS = Limit("bulk-hand-exports", most=20, seconds=3600)


def of_hand(request: HttpRequest, viewing: Viewing) -> HttpResponse:
    """In the format that the query names with `as`, or else the hall's own."""
    name = name_of(viewing)
    if text.folded(request.GET.get("as", "")) in ("", "json"):
        return _file(json.dumps(history.document(viewing)) + "\n", f"{name}.json", "application/json")
    wanted = format_asked(request, viewing.listing)
    tracks, players = history.tracks(viewing), history.players(viewing.hand)
    names = [each and cast.shown_name(each) for each in cast.all_in_character(viewing.hand.table_id, players)]
    played = Played(
        tracks[viewing.seat],
        [each or "" for each in names],
        timezone.localtime(viewing.hand.ended_at),
        {seat: steps for seat, steps in tracks.items() if seat is not None},
    )
    return written(request, viewing.listing, wanted, played, name)


def name_of(viewing: Viewing) -> str:
    """Of its files, less the extension."""
    return f"{viewing.hand.game}-{viewing.hand.id.hex[:8]}"


def format_asked(request: HttpRequest, listed: Listing) -> Format:
    """Counts as one export."""
    EXPORTS.spend(request.user.pk or client_address(request))
    for each in listed.formats:
        if each.id == text.folded(request.GET.get("as", "")):
            return each
    offered = ", ".join(each.id for each in listed.formats) or "json"
    raise Refusal("no_such_format", _("This game's formats are: %(formats)s.") % {"formats": offered})


def written(request: HttpRequest, listed: Listing, wanted: Format, played: Played, name: str) -> HttpResponse:
    """A position is the one at the query's `step` and `ply`, or else the last."""
    if played.view is None:
        raise Refusal("not_recorded", _("Nothing of this hand was kept."), status=409)
    if wanted.position:
        step = _number(request, "step", len(played.steps) - 1)
        played = replace(played, steps=played.steps if step is None else played.steps[: step + 1])
        played = replace(played, ply=_number(request, "ply", len(played.view["moves"])))
    try:
        content = wanted.write(played)
    except BadRecord as fault:
        raise Refusal("not_recorded", remarks.say_all(listed, fault.remarks), status=409) from None
    return _file(content, f"{name}.{wanted.extension}", f"{wanted.media_type}; charset=utf-8")


def in_bulk(
    request: HttpRequest, user: User, *, game: str = "", before: UUID | None = None, steps: bool = False
) -> StreamingHttpResponse:
    """NDJSON, newest first. If there are more than one reply holds, its `Link` header leads on."""
    parts = history.played_by(user, game=catalogue.known(game).game.id if game else None)
    if before and (last := hand_for(user, before).own):
        parts = parts.filter(pk__lt=last.pk)
    BULK_EXPORTS.spend(user.pk)
    rest = request.GET.copy()

    def lines() -> Iterator[bytes]:
        size = 0
        for count, viewing in enumerate(history.newest_first(parts)):
            if count == MOST_HANDS or size >= MOST_BYTES:
                return
            line = json.dumps(_line(history.document(viewing), steps), separators=(",", ":")).encode() + b"\n"
            size += len(line)
            rest["before"] = str(viewing.hand.id)
            yield line
        rest.pop("before", None)

    response = downloads.spooled(lines(), name="hands.ndjson", media_type="application/x-ndjson")
    if "before" in rest:
        response.headers["Link"] = (
            f'<{request.build_absolute_uri(request.path)}?{rest.urlencode()}>; rel="next"'
        )
    return response


def _line(document: Json, with_steps: bool) -> Json:
    steps = document["steps"] if with_steps else document.pop("steps")
    return document | {"view": steps[-1]["view"]}


def _number(request: HttpRequest, name: str, most: int) -> int | None:
    if (given := request.GET.get(name)) is None:
        return None
    if not (given.isdecimal() and len(given) < 6 and int(given) <= most):
        raise Refusal(
            "no_such_step", _("“%(name)s” runs from 0 to %(most)d here.") % {"name": name, "most": most}
        )
    return int(given)


def _file(content: str, name: str, media_type: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content.encode(errors="replace"), content_type=media_type, headers=headers)
