"""A bot never touches beans, whether its owner made it or staff marked it."""

from uuid import uuid4

import pytest

from accounts.models import User
from bowang.core.errors import Refusal
from lobby.bot_accounts import services
from lobby.ratings import standings
from tests.support.bot_accounts import new_bot
from tests.support.callers import Caller
from tests.support.clubs import ClubRig
from tests.support.recharge import new_codes
from tests.support.tournaments import EventRig
from wallet import adjustments, audit, ledger
from wallet.ledger import MINT, Leg
from wallet.models import Cause, Entry
from wallet.recharge import codes, safeguards

pytestmark = pytest.mark.usefixtures("clock", "broker", "with_auction")


def give(user, cause):
    ledger.post(key=str(uuid4()), cause=cause, legs=[Leg(MINT, -5), Leg(user.pk, 5)])


def test_every_way_to_beans_is_shut_and_the_audit_finds_one_that_was_not(guest, staff):
    bot, admin = new_bot(guest), staff()
    caller = Caller(bot)
    assert caller("get", "wallet/grants/") == []
    for grant in ("welcome", "check_in", "relief"):
        assert caller.refused("post", f"wallet/grants/{grant}/") == (409, "not_due")
    assert caller.refused("post", "match/", game="mahjong2", tier="novice") == (403, "bot_account")
    _batch, [code] = new_codes(admin)
    for attempt in (
        lambda: codes.redeem(user=bot, typed=code, address="127.0.0.1"),
        lambda: safeguards.allow(user=bot, price=100),
        lambda: adjustments.ask(staff=admin, player=bot, key=uuid4(), beans=10**8, reason="A gift"),
        *(lambda cause=cause: give(bot, cause) for cause in set(Cause) - ledger.ALREADY_OWED),
    ):
        with pytest.raises(Refusal, match="no beans"):
            attempt()
    assert not Entry.objects.filter(account__user=bot).exists()
    assert list(audit.faults()) == []

    give(bot, Cause.HAND)
    [fault] = audit.faults()
    assert fault.startswith(f"player {bot.pk} is a bot")


def test_a_marked_account_plays_its_hand_out_and_gets_everything_back_when_unmarked(
    guest, drive, staff, clock, broker
):
    table, admin = drive(game="auction"), staff("support")
    script, caller = table.users[0], Caller(table.users[0])
    event = EventRig(club := ClubRig(guest, clock, broker))
    event.enter(club.add(script).user)
    table.deal().play_out()
    standings.count_waiting_hands()
    before = caller("get", f"players/{script.pk}/")

    table.deal()
    services.mark(staff=admin, player=script, reason="Answers in 3 ms")
    assert table.frame(1)["seats"][0]["name"] == "🤖" + script.nickname
    assert not event.event.competitors.exists()
    clock.advance(1)
    table.play_out()
    broker.run()
    standings.count_waiting_hands()
    beans = ledger.balance(script.pk)
    clock.advance(10)
    for seat in (0, 1):
        table.send(seat, type="ready")
    table.tend()
    assert (table.table.hand, table.table.seat_of(script.pk)) == (None, None)
    assert caller.refused("post", "match/", game="mahjong2", tier="novice") == (403, "bot_account")
    board = Caller(table.users[1])("get", "leaderboards/auction/")["results"]
    assert [(each["player"]["id"], each["statistics"]["rated_hands"]) for each in board] == [
        (table.users[1].pk, 1)
    ]
    assert list(audit.faults()) == []

    services.unmark(staff=admin, player=script)
    assert caller("get", f"players/{script.pk}/") == before
    assert (ledger.balance(script.pk), beans.held) == (beans, 0)
    with pytest.raises(Refusal, match="stays one"):
        services.unmark(staff=admin, player=new_bot(guest))

    # As if the gates had let a marked account claim a grant.
    clock.advance(120)
    give(script, Cause.CHECK_IN)
    User.objects.filter(pk=script.pk).update(nickname="🤖", bot_since=event.event.created_at)
    assert len(list(audit.faults())) == 1
