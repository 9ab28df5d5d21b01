"""The WebSocket that every page of a signed-in player opens: inbox, balance, seat and friends' presence."""

import asyncio
from contextlib import suppress

from django.db import Error as DatabaseError
from django.utils import translation
from django.utils.translation import gettext as _

from accounts import conversations, friends
from accounts.attendance import Attendance
from accounts.models import User
from accounts.sockets import PlayerSocket
from bowang.core import clock, limits
from bowang.core.db.database import in_thread
from bowang.core.errors import Refusal
from bowang.core.realtime import push
from bowang.core.realtime.node import Node, Part, gently
from games.tables.live import client_frames
from lobby.butler import reminders
from lobby.hall.payloads import ServerFrame
from lobby.playing import own_seat
from lobby.playing.payloads import SeatSummary
from lobby.social import invitations, presence
from lobby.social.payloads import FriendPresence, InboxFrame
from wallet import ledger

REREAD_SECONDS = 30
# An invitation lapses without a word when its time is up or its room closes.
REREAD_INVITATIONS_SECONDS = 3
# Without a time limit, only a new day or a lost nudge changes the butler's badge unannounced.
REREAD_BADGE_SECONDS = 300


class UserSocket(PlayerSocket[ServerFrame]):
    def __init__(self) -> None:
        super().__init__()
        self._stale = asyncio.Event()
        self._reader: asyncio.Task[None] | None = None
        self._presence: list[FriendPresence] | None = None
        self._badge: reminders.Badge | None = None
        self._badge_due = 0

    async def admit(self, user: User) -> bool:
        self._reader = asyncio.create_task(self._keep_inbox())
        Attendance.current().show(self, is_in_sight=True)
        return True

    async def withdraw(self) -> None:
        Following.current().sockets.discard(self)
        if self._reader:
            self._reader.cancel()

    def hear(self, message: push.Message) -> None:
        super().hear(message)
        if message["kind"] == "notice":
            self.tell(message["frame"])
        elif message["kind"] == "nudge":
            self._badge_due = 0
            self._stale.set()

    async def answer(self, text: str | None) -> None:
        try:
            if not self.throttle.allows(open_prompt=None):
                raise limits.too_many()
            match client_frames.parse(text):
                case {"type": "ping"}:
                    self.tell({"type": "pong"})
                case {"type": "follow", "on": True}:
                    Following.current().sockets.add(self)
                case {"type": "follow", "on": False}:
                    Following.current().sockets.discard(self)
                    self._presence = None
                case {"type": "visible", "on": bool(on)}:
                    Attendance.current().show(self, is_in_sight=on)
                case _:
                    raise Refusal("malformed", _("That request was malformed or too large."))
        except Refusal as refusal:
            self.tell({"type": "error", "code": refusal.code, "message": refusal.message})

    def show_friends(self, doing: list[FriendPresence]) -> None:
        if doing != self._presence:
            self._presence = doing
            self.tell({"type": "presence", "friends": doing})

    async def _keep_inbox(self) -> None:
        """At once when nudged, and regularly in case the nudge was lost."""
        told: object = None
        beans: ledger.Balance | None = None
        seat: SeatSummary = {"table": None, "blocked": [], "missed": 0}
        while True:
            self._stale.clear()
            wait = REREAD_INVITATIONS_SECONDS
            with suppress(DatabaseError):
                gist, frame = await in_thread(_read_inbox, self.user_id, self.language)
                if gist != told:
                    told = gist
                    self.tell(frame)
                if (balance := await in_thread(ledger.balance, self.user_id)) != beans:
                    beans, self._badge_due = balance, 0
                    self.tell({"type": "wallet", "balance": balance.free, "held": balance.held})
                # More than a whole wait is left only if the machine's clock was set back.
                if not 0 < self._badge_due - clock.now_ms() <= REREAD_BADGE_SECONDS * 1000:
                    await self._show_badge()
                if (found := await in_thread(own_seat.gist, self.user_id)) != seat:
                    seat = found
                    self.tell({"type": "seat", **seat})
                if not frame["invitations"] and not frame["invited"]:
                    wait = REREAD_SECONDS
            with suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await self._stale.wait()

    async def _show_badge(self) -> None:
        # Before the read, so that a nudge during it brings another.
        self._badge_due = clock.now_ms() + REREAD_BADGE_SECONDS * 1000
        badge = await in_thread(reminders.badge, self.user_id)
        if badge.is_timed:
            self._badge_due = 0
        if badge != self._badge:
            self._badge = badge
            self.tell({"type": "butler", "reminders": len(badge.reminders), "replies": list(badge.replies)})


class Following(Part):
    """Presence is read at each beat and never pushed, since a node that is killed sends no farewell."""

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.sockets: set[UserSocket] = set()

    async def beat(self) -> None:
        async for batch in gently(list(self.sockets)):
            doing = await in_thread(_read_presence, {socket.user_id for socket in batch})
            for socket in self.sockets.intersection(batch):
                socket.show_friends(doing[socket.user_id])


def _read_inbox(user_id: int, language: str) -> tuple[object, InboxFrame]:
    """The frame, after what tells it from another: the time left does not."""
    requests, invited = friends.requests(user_id), invitations.standing(user_id)
    # Django compiles a query even for `none()`, which is what most players have.
    asking = 0 if requests.query.is_empty() else requests.exclude(asker=user_id).count()
    unread = sum(conversations.unread(user_id).values())
    standing = [] if invited.query.is_empty() else list(invited.order_by("-pk"))
    with translation.override(language):
        frame: InboxFrame = {
            "type": "inbox",
            "requests": asking,
            "unread": unread,
            "invitations": [invitations.describe(each) for each in standing if each.recipient_id == user_id],
            "invited": [invitations.describe(each) for each in standing if each.sender_id == user_id],
        }
    senders = [(each.pk, each.sender.nickname, each.sender.avatar) for each in standing]
    return (asking, unread, senders), frame


def _read_presence(user_ids: set[int]) -> dict[int, list[FriendPresence]]:
    circles = friends.circles(user_ids)
    doing = presence.of({friend for circle in circles.values() for friend in circle})
    shown: dict[int, FriendPresence] = {
        friend: {"player": friend, "status": each.status, "game": each.game, "table": each.table}
        for friend, each in doing.items()
    }
    return {user: [shown[friend] for friend in sorted(circle)] for user, circle in circles.items()}
