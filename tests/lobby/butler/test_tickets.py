import pytest

from bowang.core.models import JournalEntry
from lobby.butler import reminders, tickets
from lobby.butler.models import ButlerNote, Enquiry, EnquiryMessage
from lobby.privacy import services as privacy
from tests.support.butler import Asker
from tests.support.recharge import pending_order

OFFICE = "/admin/lobby/enquiry/"

pytestmark = pytest.mark.usefixtures("clock", "broker")


def write(ask, text="Who runs this hall?", **fields):
    ask(text, **fields)
    ask.post("tickets/", text=text, context=ask.context)
    return Enquiry.objects.latest("pk")


def test_staff_answer_and_close_a_ticket_and_the_reply_waits(guest, office):
    ask, support = Asker(user := guest()), office("support")
    order = pending_order(user)
    ticket = write(ask, "充值没到账 <i>", page="/wallet/")
    assert (ticket.page, ticket.order) == ("/wallet/", order)
    assert "Tickets to answer" in support.get("/admin/").text
    assert "充值没到账 &lt;i&gt;" in support.get(OFFICE).text
    shown = support.get(f"{OFFICE}{ticket.pk}/change/").text
    assert all(words in shown for words in ("&lt;i&gt;", "Staff confirm an offline transfer", order.number))

    reply, close, thread = (
        f"{OFFICE}{ticket.pk}/reply/",
        f"{OFFICE}{ticket.pk}/close/",
        f"tickets/{ticket.pk}/",
    )
    assert office("finance").post(reply, {"words": "No."}).status_code == 403
    support.post(reply, {"words": "We are <b>looking</b>."})
    assert "Tickets to answer" not in support.get("/admin/").text
    assert list(reminders.badge(user.pk).replies) == [ticket.pk]
    assert "We are <b>looking</b>." in ask.post(thread)
    assert support.user.username not in ask.html
    assert not reminders.badge(user.pk).replies

    assert "Waiting for staff" in ask.post(thread, text="谢谢")
    support.post(close)
    assert "is closed" in support.post(reply, {"words": "Late."}).text
    assert ask.refused(thread, text="Hello?") == (409, "already_closed")
    logged = JournalEntry.objects.filter(player_id=user.pk).order_by("pk").values_list("action", "details")
    assert list(logged) == [("ticket.reply", {}), ("ticket.close", {})]


def test_a_ticket_keeps_nothing_of_a_live_hand_or_of_a_forged_page(drive, guest):
    table = drive(game="mahjong2").deal()
    ask, page = Asker(table.users[table.until_prompt()]), f"/tables/{table.id}/"
    assert "五万" not in ask("为什么不能打五万", page=page)
    ask.post("tickets/", text="Why not?", context=ask.context)
    ticket = Enquiry.objects.get()
    assert (ticket.said, str(ticket.table_id), str(ticket.hand_id)) == ("", table.id, table.table.hand.id)

    stranger = Asker(guest())
    forged = write(stranger, page=page, hand=table.table.hand.id)
    assert (forged.table, forged.hand) == (None, None)
    ask("hello")
    assert stranger.refused("tickets/", text="Mine now", context=ask.context) == (400, "invalid")
    assert (
        stranger.refused(f"tickets/{ticket.pk}/")
        == stranger.refused(f"tickets/{10**30}/")
        == (404, "no_such_ticket")
    )


def test_tickets_are_limited_in_length_and_rate(guest):
    ask = Asker(guest())
    ask("人工")
    context = ask.context
    assert ask.refused("tickets/", text="长" * 501, context=context) == (400, "too_long")
    assert ask.refused("tickets/", text=" \u200b\n", context=context) == (400, "empty")
    for _ticket in range(tickets.NEW.most):
        ask.post("tickets/", text="长" * 500, context=context)
    assert ask.refused("tickets/", text="One more", context=context) == (429, "rate_limited")
    assert Enquiry.objects.count() == tickets.NEW.most


def test_tickets_are_exported_and_go_with_the_account(guest, staff):
    ask = Asker(user := guest())
    ask.post("time-limit/", minutes=60)
    tickets.reply(staff=staff(), ticket=write(ask), words="We do.", and_close=True)
    exported = privacy.exporters()["butler"](user)
    (ticket,) = exported["tickets"]
    assert (exported["minutes_a_day"], ticket["state"]) == (60, "closed")
    assert [(each["from_staff"], each["text"]) for each in ticket["messages"]] == [
        (False, "Who runs this hall?"),
        (True, "We do."),
    ]
    privacy.delete(user=user)
    assert not any(model.objects.exists() for model in (Enquiry, EnquiryMessage, ButlerNote))
