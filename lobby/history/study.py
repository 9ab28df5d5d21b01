"""Read a pasted or uploaded record for study. Nothing is stored: the game travels, signed, in its address."""

import math

import charset_normalizer
from django.core import signing
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from bowang.core import text
from bowang.core.errors import Refusal
from bowang.core.http.addresses import client_address
from bowang.core.limits import Limit
from games.rules.contract import Json
from games.rules.listing import Listing
from games.rules.records import BadRecord, Record
from lobby.catalogue import remarks
from lobby.catalogue import services as catalogue

MOST_BYTES = 256 * 1024
LONGEST_NAME = 40
LONGEST_CAPTION = 100
# Each plays a whole game by the rules, and anybody may ask.
STUDIES = Limit("studies", most=30, seconds=60)
# Any short text can be read as UTF-16, so that counts only with its mark.
_ENCODINGS = ["utf_8", "gb18030", "cp950", "utf_16"]
_SALT = "study"


def listings() -> list[Listing]:
    return [each for each in catalogue.known_listings() if each.importer]


def read(
    request: HttpRequest, given: str | bytes, *, game: str = "", number: int = 1
) -> tuple[Listing, Record]:
    """With no `game`, it is the first that recognises the record."""
    _spend(request)
    whole = _text(given)
    candidates = [catalogue.known(game)] if game else listings()
    listed = next(
        (each for each in candidates if each.importer and (game or each.importer.recognises(whole))), None
    )
    if not listed or not listed.importer:
        raise _refusal(_("That game's records cannot be imported."))
    try:
        record = listed.importer.read(whole, number)
    except BadRecord as fault:
        raise _refusal(remarks.say_all(listed, fault.remarks)) from None
    _steps(listed, record)
    names = [text.one_line(name[:LONGEST_NAME]) for name in record.names]
    return listed, record._replace(names=names, caption=text.one_line(record.caption[:LONGEST_CAPTION]))


def address(listed: Listing, record: Record) -> str:
    return reverse("study_replay", query={"record": signed(listed, record)})


def signed(listed: Listing, record: Record) -> str:
    return signing.Signer(salt=_SALT).sign_object([listed.game.id, *record], compress=True)


def opened(request: HttpRequest) -> tuple[Listing, Record, list[Json]]:
    """The record in a request's `address`, and its steps."""
    _spend(request)
    try:
        game, *parts = signing.Signer(salt=_SALT).unsign_object(request.GET.get("record", ""))
    except signing.BadSignature:
        message = _("This link to a record is damaged. Import the record again.")
        raise Refusal("bad_link", message, status=404) from None
    listed, record = catalogue.known(game), Record(*parts)
    return listed, record, _steps(listed, record)


def _text(given: str | bytes) -> str:
    if len(given) > MOST_BYTES:
        raise _refusal(
            _("A record may have %(most)d kB. Save one game by itself.") % {"most": MOST_BYTES // 1024}
        )
    if isinstance(given, bytes):
        # Lists of moves always strike the library as messy.
        best = charset_normalizer.from_bytes(given, cp_isolation=_ENCODINGS, threshold=math.inf).best()
        given = "\0?" if best is None else str(best)
    whole = given.replace("\ufeff", "").rstrip("\0\x1a").encode(errors="replace").decode()
    if "\0" in whole:
        raise _refusal(_("This file is not text in UTF-8, GBK, Big5 or UTF-16. Save it as PGN or SGF."))
    if not whole.strip():
        raise _refusal(_("Paste a record, or choose a file."))
    return whole


def _steps(listed: Listing, record: Record) -> list[Json]:
    assert listed.importer
    try:
        return listed.importer.steps(record)
    except BadRecord as fault:
        raise _refusal(remarks.say_all(listed, fault.remarks)) from None


def _spend(request: HttpRequest) -> None:
    STUDIES.spend(request.user.pk or client_address(request))


def _refusal(message: str) -> Refusal:
    return Refusal("bad_record", message)
