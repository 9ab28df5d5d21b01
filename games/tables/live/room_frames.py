"""Validate the client frames that only a room takes. A repeated frame gives no change."""

from django.utils.translation import gettext as _

from accounts.refusals import yourself
from bowang.core import clock
from bowang.core.errors import Refusal
from games.bots.contract import Level
from games.rules.contract import Json
from games.tables.engine import swapping
from games.tables.engine.changes import Change, HandOver, Leave, Pause, Rematch, Sit, Swap, Unpause, Vote
from games.tables.engine.room_state import PAUSE_COOLDOWN_MS, VOTE_COOLDOWN_MS
from games.tables.engine.state import Table
from games.tables.scheduling import masters

_HOSTS_OWN = ("add_bot", "remove_bot", "remove", "hand_over", "swap")
FRAMES = (*_HOSTS_OWN, "dissolve", "vote", "rematch", "pause", "unpause")


def judge(table: Table, seat: int, frame: Json) -> list[Change] | None:
    """None if the frame is malformed."""
    if not table.is_room:
        raise Refusal("not_a_room", _("Only a private room allows that."))
    is_host = table.seats[seat].user == table.room.host
    if frame["type"] in _HOSTS_OWN and not (is_host or _moves_to_empty_seat(table, seat, frame)):
        raise Refusal("not_host", _("Only the host can do that."))
    match frame:
        case {"type": "add_bot", "seat": index} if _is_seat(table, index):
            level = frame.get("level") or Level.NORMAL
            if level not in list(Level):
                return None
            return _add_bot(table, index, masters.offered(table.terms.game, level))
        case {"type": "remove_bot", "seat": index} if _is_seat(table, index):
            return _remove(table, index) if table.seats[index].is_bot else []
        # People are named by their number, since somebody else may have taken the seat in the meantime.
        case {"type": "remove", "user": user} if type(user) is int:
            return _remove(table, _seat_of_other(table, user))
        case {"type": "hand_over", "user": user} if type(user) is int:
            return [HandOver(_seat_of_other(table, user))]
        case {"type": "swap", "seats": [a, b]} if _is_seat(table, a) and _is_seat(table, b):
            return _swap(table, a, b)
        case {"type": "dissolve"}:
            return _vote(table, seat, agree=True) if table.room.vote else _call_vote(table, seat)
        case {"type": "vote", "agree": bool(agree)}:
            return _vote(table, seat, agree=agree)
        case {"type": "rematch"}:
            if not table.room.ending and (table.room.played or not table.room.rematches):
                raise Refusal("not_finished", _("There are still hands to play."))
            return [Rematch(moves_on=True)] if table.room.ending else []
        case {"type": "pause", "agree": bool(agree)}:
            return _answer_pause(table, seat, agree=agree)
        case {"type": "pause"} if frame.get("agree") is None:
            return _answer_pause(table, seat, agree=True) if table.room.pause else _ask_pause(table, seat)
        case {"type": "unpause"}:
            return [Unpause(seat)] if table.is_paused else []
    return None


def _is_seat(table: Table, index: object) -> bool:
    return type(index) is int and 0 <= index < len(table.seats)


def _moves_to_empty_seat(table: Table, seat: int, frame: Json) -> bool:
    """With no host, that is how players choose their partners."""
    empty = [index for index, each in enumerate(table.seats) if not each.player]
    moves = [pair for index in empty for pair in ([seat, index], [index, seat])]
    return bool(table.terms.owner) and frame["type"] == "swap" and frame.get("seats") in moves


def _add_bot(table: Table, index: int, level: Level) -> list[Change]:
    if table.seats[index].is_bot:
        return []
    if table.seats[index].player:
        raise Refusal("seat_taken", _("Somebody is sitting there."))
    return [Sit(index, None, swapping.bot_name(index), "bot", level.value)]


def _seat_of_other(table: Table, user: int) -> int:
    if user == table.room.host:
        raise yourself()
    if (index := table.seat_of(user)) is None:
        raise Refusal("no_such_player", _("That player has left the room."))
    return index


def _remove(table: Table, index: int) -> list[Change]:
    if table.is_playing(index):
        raise Refusal("still_playing", _("Wait until this hand has ended."))
    return [Leave(index, "removed")]


def _swap(table: Table, first: int, second: int) -> list[Change]:
    if not swapping.is_allowed(table):
        raise Refusal("seats_fixed", _("Seats can be changed only before the first hand or after the last."))
    is_anybody = table.seats[first].player or table.seats[second].player
    return [Swap(first, second)] if is_anybody and first != second else []


def _call_vote(table: Table, seat: int) -> list[Change]:
    room, caller = table.room, table.seats[seat]
    assert caller.user is not None
    # Silence counts as agreement, and people step away during a pause.
    if table.is_paused:
        raise Refusal("paused", _("The game is paused."))
    # Or a passer-by could close a room while its host is away sharing the link.
    if caller.newcomer and caller.user != room.host:
        raise Refusal("too_new", _("Play a hand here before you call a vote."))
    if caller.user in room.called_at and clock.now_ms() < room.called_at[caller.user] + VOTE_COOLDOWN_MS:
        raise Refusal("vote_cooldown", _("You have just called a vote. Please wait a few minutes."))
    return [Vote(seat, agree=True)]


def _vote(table: Table, seat: int, *, agree: bool) -> list[Change]:
    if not (vote := table.room.vote):
        raise Refusal("no_vote", _("The vote is over."))
    return [] if agree and table.seats[seat].user in vote.agreed else [Vote(seat, agree)]


def _ask_pause(table: Table, seat: int) -> list[Change]:
    room, user = table.room, table.seats[seat].user
    if room.ending or not (table.hand or room.played):
        raise Refusal("nothing_to_pause", _("There is no game to pause."))
    assert user is not None
    if user in room.asked_pause_at and clock.now_ms() < room.asked_pause_at[user] + PAUSE_COOLDOWN_MS:
        raise Refusal("pause_cooldown", _("You have just asked for a pause. Please wait a minute."))
    return [Pause(seat, agree=True)]


def _answer_pause(table: Table, seat: int, *, agree: bool) -> list[Change]:
    if not (pause := table.room.pause):
        raise Refusal("no_pause", _("Nobody is asking for a pause now."))
    if table.is_paused:
        return [] if agree else [Unpause(seat)]
    return [] if agree and table.seats[seat].user in pause.agreed else [Pause(seat, agree)]
