"""Wherever people write, what draws nothing is refused or left out, and emoji and joiners are kept."""

import pytest
from django.core.exceptions import ValidationError

from accounts import conversations
from bowang.core.errors import Refusal
from games.tables.live import chat
from games.tables.storage import store
from lobby.hall.models import Announcement
from lobby.moderation.models import Report
from lobby.rooms.models import Room
from tests.support.butler import Asker
from tests.support.callers import Caller
from tests.support.friends import make_friends

REAL = "❤\ufe0f\u200d🔥 می\u200cرو"
blanks = pytest.mark.parametrize("blank", ["\ufe0f\ufe0f", "\u034f\u034f", "\u200d\U000e0100 \u180b"])


@blanks
def test_names(blank, guest):
    caller = Caller(guest())
    assert caller.refused("patch", "me/", nickname=blank) == (400, "invalid")
    assert caller.refused("post", "accounts/", username=blank, password="plum blossom 9") == (400, "invalid")
    assert caller("patch", "me/", nickname=REAL)["nickname"] == REAL
    for typed, kept in {blank: "", REAL: REAL}.items():
        room = Room.objects.get(code=Caller(guest())("post", "rooms/", game="niuniu", name=typed)["code"])
        assert store.load(str(room.table_id)).terms.name == kept


@blanks
def test_chat_messages_and_reports(blank, drive):
    table = drive(kind="room")
    ann, bao = table.users
    make_friends(ann, bao)
    with pytest.raises(Refusal, match="Type 1 to 80"):
        chat.say(table=table.table, user_id=ann.pk, frame={"text": blank})
    chat.say(table=table.table, user_id=ann.pk, frame={"text": REAL})
    assert [each.text for each in chat.remarks(ann.pk, table.id)] == [REAL]
    caller = Caller(ann)
    assert caller.refused("post", f"friends/{bao.pk}/messages/", text=blank) == (400, "bad_message")
    caller("post", f"friends/{bao.pk}/messages/", text=REAL)
    assert conversations.between(ann, bao).get().text == REAL
    caller("post", "reports/", player=bao.pk, reason="name", note=blank)
    assert Report.objects.get().note == ""


@blanks
def test_questions_and_tickets(blank, guest):
    ask = Asker(guest())
    assert ask.refused("ask/", text=blank) == (400, "empty")
    ask("客服")
    assert ask.refused("tickets/", text=blank, context=ask.context) == (400, "empty")
    assert REAL in ask.post("tickets/", text=REAL, context=ask.context)


@blanks
def test_announcements(blank, database):
    with pytest.raises(ValidationError, match="at least one language"):
        Announcement(zh_hans=blank).full_clean()
    (announcement := Announcement(zh_hans=blank, en=f"{REAL}\r\nAt eight")).full_clean()
    assert (announcement.zh_hans, announcement.en) == ("", f"{REAL}\nAt eight")
