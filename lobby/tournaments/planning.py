"""Create tournaments, whether a club's, the hall's or the short one on demand, and amend an open one."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import TypedDict, Unpack

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import services as accounts
from accounts.models import Role, User
from bowang.core import clock, text
from bowang.core.errors import Refusal
from games.rules.contract import Json
from games.rules.listing import Listing
from games.tables.scheduling import dealing
from games.tables.stakes import admission
from lobby.catalogue import services as catalogue
from lobby.clubs import access as clubs
from lobby.clubs import limits as club_limits
from lobby.rooms import settings as rooms
from lobby.tournaments import access, director, field, limits, log, starting, suiting
from lobby.tournaments.log import Action
from lobby.tournaments.models import Competitor, Tournament
from lobby.tournaments.rounds import paced

GATHERING_SECONDS = 10
"""For which an event on demand waits for other people."""
_SHORT_HANDS, _SHORT_ROUNDS = 2, 2
_UNFINISHED = (Tournament.Status.OPEN, Tournament.Status.RUNNING)


def create(
    *,
    user: User,
    club_id: int | None,
    name: str,
    game: str,
    system: str,
    rounds: int | None = None,
    starts_at: datetime | None = None,
    weekly: bool = False,
    check_in: bool = False,
    in_person: bool = False,
    opponents_second: bool = False,
    sit_and_go: bool = False,
    allows_bots: bool = False,
    **chosen: Unpack[rooms.Settings],
) -> Tournament:
    """With no club it is the hall's, for staff to create. A setting that is None takes its usual value."""
    require_creator(user, club_id)
    listed, system = catalogue.listing(game), text.folded(system)
    if system not in suiting.systems(listed):
        message = _("That system does not suit this game.")
        raise Refusal("unsuitable_system", message, systems=suiting.systems(listed))
    if in_person and system not in suiting.IN_PERSON:
        raise Refusal("not_in_person", _("That system can only be played online."))
    if rounds is not None and rounds not in limits.ROUNDS:
        raise _out_of_range("bad_rounds", _("A tournament has %(least)d to %(most)d rounds."), limits.ROUNDS)
    _check_time(starts_at, weekly=weekly)
    settings = _settings(listed, system, chosen)
    length = None
    if system == "arena":
        length, settings["minutes"] = settings["minutes"] or suiting.ARENA_MINUTES, None
    event = Tournament(
        club_id=club_id,
        name=club_limits.name(name),
        game=listed.game.id,
        system=system,
        settings=settings,
        rounds=rounds or suiting.USUAL_ROUNDS[system] if system in suiting.USUAL_ROUNDS else None,
        minutes=length,
        starts_at=starts_at,
        is_weekly=weekly,
        has_check_in=check_in,
        is_in_person=in_person,
        opponents_second=opponents_second,
        allows_bots=allows_bots,
        is_sit_and_go=sit_and_go and system == "freezeout",
    )
    limits.CREATIONS.spend(user.pk)
    with transaction.atomic():
        if club_id:
            clubs.lock(club_id)
        unfinished = Tournament.objects.filter(club=club_id, is_on_demand=False, status__in=_UNFINISHED)
        message = _("There are %(most)d unfinished tournaments already.")
        club_limits.check_room(unfinished.count(), limits.MOST_UNFINISHED, "too_many_tournaments", message)
        return _open(event, user)


class Amendment(TypedDict, total=False):
    name: str
    starts_at: datetime | None


def amend(*, event: Tournament, user: User, **changes: Unpack[Amendment]) -> None:
    """For an organiser, until it starts. Entries and check-ins stay, and later weeks follow this one."""
    with director.changing(event, user, organising=True) as event:
        name = club_limits.name(changes["name"]) if "name" in changes else event.name
        starts_at = changes.get("starts_at", event.starts_at)
        if (name, starts_at) == (event.name, event.starts_at):
            return
        if not event.is_open or event.is_on_demand:
            message = _("The name and the starting time can be changed only before the start.")
            raise Refusal("not_open", message, status=409)
        if starts_at != event.starts_at:
            _check_time(starts_at, weekly=event.is_weekly)
        event.name, event.starts_at = name, starts_at
        log.write(event, Action.AMEND, user)


def require_creator(user: User, club_id: int | None) -> None:
    if club_id is not None:
        clubs.member(user, club_id, clubs.Role.ORGANISER)
    elif not user.works_in(Role.SUPPORT):
        raise Refusal(
            "not_organiser", _("Only the hall's staff can hold a tournament outside a club."), status=403
        )


def on_demand_system(listed: Listing) -> str | None:
    return next((name for name in suiting.systems(listed) if name in starting.ON_DEMAND_ENTRIES), None)


def on_demand(*, user: User, game: str) -> Tournament:
    """Enter the short event that is gathering for this game, or open one. Asking twice gives the same one."""
    listed = catalogue.listing(game)
    accounts.check_may_play(user)
    if user.is_bot:
        raise access.no_bots()
    admission.check_hall_is_open()
    if not (system := on_demand_system(listed)):
        raise Refusal("unsuitable_system", _("That system does not suit this game."))
    limits.CREATIONS.spend(user.pk)
    with transaction.atomic():
        # Two taps must not open two events.
        User.objects.select_for_update(no_key=True).get(pk=user.pk)
        short = Tournament.objects.filter(is_on_demand=True, status__in=_UNFINISHED)
        own = Competitor.objects.filter(user=user, entry__is_active=True, entry__is_out=False)
        if already := short.filter(pk__in=own.values("tournament")).first():
            return already
        gathering = short.filter(game=listed.game.id, status=Tournament.Status.OPEN).order_by("pk").last()
        event = director.lock(gathering.pk) if gathering else None
        if not (event and event.is_open and event.entries.count() < starting.ON_DEMAND_ENTRIES[system]):
            event = _open(_short_event(listed, system), user)
        field.add(event, [[Competitor(user=user)]])
        director.advance(event)
    return event


def _short_event(listed: Listing, system: str) -> Tournament:
    is_by_hands = system in ("knockout", "league") and not listed.game.timed
    return Tournament(
        game=listed.game.id,
        system=system,
        settings=_settings(listed, system, {"hands": _SHORT_HANDS if is_by_hands else None}),
        rounds=_SHORT_ROUNDS if system in suiting.USUAL_ROUNDS else None,
        is_on_demand=True,
        starts_at=clock.now() + paced(GATHERING_SECONDS),
    )


def _open(event: Tournament, by: User) -> Tournament:
    event.seed, event.created_at = dealing.new_seed(), clock.now()
    event.due_at = None if event.is_in_person else event.starts_at
    event.save()
    log.write(event, Action.CREATE, by)
    return event


def _settings(listed: Listing, system: str, chosen: rooms.Settings) -> Json:
    """A table's are a room's, except that it always waits, ends with the game's match, and may be brief."""
    options = suiting.options(listed, chosen.get("options") or {})
    given: Json = {name: value for name, value in chosen.items() if value is not None}
    given["options"] = {**listed.game.tournament_options, **given.get("options", {})}
    given = {**suiting.usual(listed, system, options), **given, "match": listed.game.has_match(options)}
    minutes = given.pop("minutes")
    if minutes is not None and minutes not in limits.MINUTES:
        raise _out_of_range(
            "bad_minutes", _("The time limit is %(least)d to %(most)d minutes."), limits.MINUTES
        )
    if given["seats"] not in suiting.seat_counts(listed, system):
        raise Refusal("bad_seats", _("This game cannot be played with that many seats."))
    if given["wait_seconds"] not in rooms.WAIT_SECONDS:
        message = _("A table waits %(least)d to %(most)d seconds for its players.")
        raise _out_of_range("bad_wait", message, rooms.WAIT_SECONDS)
    terms = replace(rooms.terms(listed, **given), minutes=minutes)
    if system == "freezeout":
        terms = replace(terms, options={}, hands=None, minutes=None)
    elif system == "duplicate":
        terms = replace(terms, options={"bidding": "points"}, minutes=None, spectators=False)
    return {name: getattr(terms, name) for name in rooms.Settings.__annotations__}


def _check_time(starts_at: datetime | None, *, weekly: bool) -> None:
    if weekly and not starts_at:
        raise Refusal("bad_start", _("A weekly tournament needs a starting time."))
    if starts_at and not clock.now() < starts_at < clock.now() + timedelta(days=limits.MOST_DAYS_AHEAD):
        raise Refusal("bad_start", _("Choose a starting time within the coming year."))


def _out_of_range(code: str, message: str, allowed: range) -> Refusal:
    return Refusal(code, message % {"least": allowed[0], "most": allowed[-1]})
