"""A room's settings: checked here, and turned into its table's terms. A preset stores the same dictionary."""

from collections.abc import Mapping
from typing import TypedDict, Unpack

from django.utils.translation import gettext as _

from bowang.core import text
from bowang.core.errors import Refusal
from games.rules.listing import Listing
from games.rules.records import POSITION, BadRecord
from games.tables.engine.state import Terms
from lobby.catalogue import remarks
from lobby.catalogue import services as catalogue

LONGEST_NAME = 24
HANDS = range(1, 101)
MINUTES = range(5, 601)
TURN_SECONDS = range(20, 301)
WAIT_SECONDS = range(30, 601)
USUAL_WAIT_SECONDS = 180


class Settings(TypedDict, total=False):
    seats: int | None
    options: Mapping[str, str]
    hands: int | None
    minutes: int | None
    match: bool
    turn_seconds: int | None
    wait_seconds: int
    spectators: bool
    counter: bool
    hints: bool
    chat: bool


def terms(listed: Listing, *, name: str = "", owner: str = "", **given: Unpack[Settings]) -> Terms:
    """Raises a `Refusal` that names the first setting that is wrong."""
    game, name = listed.game, text.one_line(name)
    seats, options = given.get("seats"), _options(listed, given.get("options", {}))
    chosen = Terms(
        game.id,
        "room",
        game.min_seats if seats is None else seats,
        options,
        name=name,
        owner=owner,
        hands=given.get("hands"),
        minutes=given.get("minutes"),
        match=given.get("match", False),
        turn_seconds=given.get("turn_seconds"),
        wait_seconds=given.get("wait_seconds", USUAL_WAIT_SECONDS),
        spectators=given.get("spectators", True),
        counter=given.get("counter", True),
        hints=given.get("hints", True),
        chat=given.get("chat", True),
    )
    if chosen.seats not in listed.seat_counts:
        raise Refusal("bad_seats", _("This game cannot be played with that many seats."))
    if objection := catalogue.objection(listed, options, chosen.seats):
        raise Refusal("impossible_rules", objection)
    if len(name) > LONGEST_NAME:
        raise Refusal("bad_name", _("A room's name may have %(most)d characters.") % {"most": LONGEST_NAME})
    if chosen.match and not game.has_match(options):
        raise Refusal("no_match", _("With these rules the game has no match. Choose hands or minutes."))
    _check(chosen.hands, HANDS, "bad_hands", _("A room plays %(least)d to %(most)d hands."))
    _check(chosen.minutes, MINUTES, "bad_minutes", _("A room plays for %(least)d to %(most)d minutes."))
    _check(
        chosen.turn_seconds,
        TURN_SECONDS,
        "bad_turn_time",
        _("A turn may last %(least)d to %(most)d seconds."),
    )
    message = _("A room waits %(least)d to %(most)d seconds for an absent player, or not at all.")
    _check(chosen.wait_seconds or None, WAIT_SECONDS, "bad_wait", message)
    return chosen


def still_offered(listed: Listing, saved: Settings) -> Settings:
    """Saved settings, less any rule that the game has dropped since. Its default then applies."""
    game, kept = listed.game, saved.copy()
    offered = {option.id: option.choices for option in game.options}
    kept["options"] = {
        name: value
        for name, value in saved.get("options", {}).items()
        if value in offered.get(name, ()) or (name == POSITION and listed.position_format)
    }
    if saved.get("seats") not in listed.seat_counts:
        kept["seats"] = None
    if saved.get("match") and not game.has_match(catalogue.options(listed, rules_among(kept["options"]))):
        kept["match"] = False
    return kept


def rules_among(options: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in options.items() if name != POSITION}


def _options(listed: Listing, chosen: Mapping[str, str]) -> dict[str, str]:
    """Only a room may add a position to start from, so no such game is ever rated."""
    if not (written := listed.position_format) or not written.position:
        return catalogue.options(listed, chosen)
    options, typed = catalogue.options(listed, rules_among(chosen)), chosen.get(POSITION, "").strip()
    try:
        return options | {POSITION: written.position(typed)} if typed else options
    except BadRecord as fault:
        raise Refusal("bad_position", remarks.say_all(listed, fault.remarks)) from None


def _check(value: int | None, allowed: range, code: str, message: str) -> None:
    if value is not None and value not in allowed:
        raise Refusal(code, message % {"least": allowed[0], "most": allowed[-1]})
