"""Chat at a table. It is not in the table's log, so a player who is not connected misses it."""

from datetime import timedelta
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts import friends
from accounts.models import User
from bowang.core import clock, text
from bowang.core.errors import Refusal
from bowang.core.limits import Limit
from bowang.core.realtime import push
from games.rules.contract import Json
from games.tables.engine import formats
from games.tables.engine.state import Table
from games.tables.live.client_frames import malformed, not_seated
from games.tables.live.payloads import Said, Words
from games.tables.live.phrases import EMOJI, PHRASES
from games.tables.models import Remark

LONGEST_TEXT = 80
KEPT_FOR = timedelta(hours=24)
COOLDOWNS = (Limit("talk-burst", most=4, seconds=10), Limit("talk", most=15, seconds=60))


def topic(table_id: str) -> str:
    return f"talk.{table_id}"


def allows_text(table: Table) -> bool:
    return formats.of(table).free_text and table.terms.chat


def say(*, table: Table, user_id: int, frame: Json) -> None:
    seat = table.seat_of(user_id)
    if seat is None:
        raise not_seated()
    if not table.terms.chat:
        raise Refusal("no_chat", _("Chat is switched off in this room."), status=403)
    words = _words(table, frame)
    if User.objects.get(pk=user_id).is_muted:
        raise Refusal("muted", _("The hall's staff have muted you for now."), status=403)
    for cooldown in COOLDOWNS:
        try:
            cooldown.spend(user_id)
        except Refusal:
            raise Refusal("cooldown", _("You are talking too fast. Wait a moment."), status=429) from None
    if "text" in words:
        Remark.objects.create(table_id=table.id, user_id=user_id, text=words["text"], said_at=clock.now())
    said = {"type": "said", "seat": seat, "user": user_id, **words}
    push.publish(topic(table.id), {"said": said, "not_for": sorted(friends.avoided(user_id))})


def frame_for(reader: int, message: push.Message) -> Said | None:
    """In the active language. None where a block stands between the two."""
    said: Said = message["said"]
    if reader in message["not_for"]:
        return None
    if "phrase" in said:
        return said | {"text": str(PHRASES[said["phrase"]])}
    return said | {"text": EMOJI[said["emoji"]]} if "emoji" in said else said


def remarks(user_id: int, table_id: UUID) -> QuerySet[Remark]:
    return Remark.objects.filter(user=user_id, table=table_id).order_by("pk")


def prune() -> None:
    Remark.objects.filter(said_at__lt=clock.now() - KEPT_FOR).delete()


def export(user: User) -> list[Json]:
    return [
        {"table": str(remark.table_id), "text": remark.text, "said_at": remark.said_at.isoformat()}
        for remark in Remark.objects.filter(user=user).order_by("pk")
    ]


def erase(user: User) -> None:
    Remark.objects.filter(user=user).delete()


def _words(table: Table, frame: Json) -> Words:
    match [(kind, frame[kind]) for kind in ("phrase", "emoji", "text") if frame.get(kind) is not None]:
        case [("phrase", str(phrase))] if phrase in PHRASES:
            return {"phrase": phrase}
        case [("emoji", str(emoji))] if emoji in EMOJI:
            return {"emoji": emoji}
        case [("text", str(typed))]:
            return {"text": _line(table, typed)}
    raise malformed()


def _line(table: Table, typed: str) -> str:
    if not allows_text(table):
        raise Refusal("no_free_text", _("You can type only in a private room."), status=403)
    line = text.one_line(typed)
    if not 0 < len(line) <= LONGEST_TEXT:
        raise Refusal("bad_text", _("Type 1 to %(most)d characters.") % {"most": LONGEST_TEXT})
    return line
