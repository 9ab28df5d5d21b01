import pytest
from django.core.management import call_command
from django.db import DatabaseError, connection, transaction

from bowang.core.db import append_only
from bowang.core.db.database import snapshot
from games.tables.models import HandRecord, Participant
from tests.support.races import at_once
from wallet import escrow, ledger
from wallet.ledger import MINT, Leg
from wallet.models import Account, Cause, Entry, Transfer


def give(user, beans, key="gift"):
    return ledger.post(key=key, cause=Cause.WELCOME, legs=[Leg(MINT, -beans), Leg(user.pk, beans)])


def test_a_key_posts_once_even_from_many_threads(guest, sound_ledger):
    user = guest()
    assert sorted(at_once(*[lambda: give(user, 5)] * 4)) == [False, False, False, True]
    assert ledger.balance(user.pk) == (10_005, 0)


def test_a_transfer_must_sum_to_zero(guest):
    with pytest.raises(ValueError, match="sum to zero"):
        ledger.post(key="half", cause=Cause.WELCOME, legs=[Leg(guest().pk, 5)])


def test_if_one_stake_cannot_be_held_none_is(guest, sound_ledger):
    first, second = guest(), guest()
    with pytest.raises(ledger.Overdrawn):
        escrow.hold({"hand:1": {first.pk: 100, second.pk: 10_001}})
    assert ledger.balance(first.pk) == (10_000, 0)


def test_two_holds_at_once_cannot_spend_the_same_beans(guest):
    user = guest()
    outcomes = at_once(*(lambda n=n: escrow.hold({f"hand:{n}": {user.pk: 6000}}) for n in range(2)))
    assert {type(outcome) for outcome in outcomes} == {type(None), ledger.Overdrawn}
    assert ledger.balance(user.pk) == (4000, 6000)


def test_settling_and_voiding_share_one_key(guest):
    first, second = guest().pk, guest().pk
    stakes = {first: 8000, second: 3000}
    escrow.hold({"hand:1": stakes})
    assert escrow.release({"hand:1": escrow.Ending(stakes, {first: -3000, second: 3000})})
    assert not escrow.release({"hand:1": escrow.Ending(stakes, None)})
    assert (ledger.balance(first), ledger.balance(second)) == ((7000, 0), (13_000, 0))


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE wallet_entry SET free = 1",
        "DELETE FROM wallet_entry",
        "UPDATE wallet_transfer SET cause = 'hand'",
        "DELETE FROM wallet_transfer",
        "UPDATE wallet_account SET free = -1 WHERE user_id IS NOT NULL",
        "UPDATE wallet_account SET held = -1 WHERE user_id IS NOT NULL",
    ],
)
def test_the_database_itself_refuses(guest, sql):
    guest()
    with pytest.raises(DatabaseError), transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(sql)


class TestAudit:
    def audit(self, capsys):
        with pytest.raises(SystemExit) as stop:
            call_command("audit")
        assert stop.value.code == 1
        return capsys.readouterr().out

    def test_a_sound_ledger_passes_in_mid_hand(self, drive, capsys):
        drive().deal()
        call_command("audit")
        assert capsys.readouterr().out == "The ledger is sound: 3 transfers, 2 players, 20,000 beans.\n"

    def test_it_names_a_balance_that_was_edited(self, guest, capsys):
        user = guest()
        Account.objects.filter(user=user).update(free=99_999)
        assert f"player {user.pk} shows 99999 free" in self.audit(capsys)

    def test_it_names_an_edited_entry_and_the_missing_guard(self, guest, capsys):
        guest()
        append_only.remove(connection)
        Entry.objects.filter(free__gt=0).update(free=10_001)
        report = self.audit(capsys)
        assert f"transfer {Transfer.objects.get().key} sums to 1" in report
        assert "wallet_entry_no_update" in report
        assert "running total" in report

    def test_it_names_a_hand_that_was_paid_otherwise_than_it_ended(self, drive, broker, capsys):
        drive().deal().play_out()
        broker.run()
        Participant.objects.update(beans=7)
        assert f"{HandRecord.objects.get()} owes player" in self.audit(capsys)

    def test_it_names_beans_held_for_no_hand(self, guest, capsys):
        escrow.hold({"hand:1": {guest().pk: 5}})
        assert "has 5 beans held, but 0 staked" in self.audit(capsys)

    def test_its_snapshot_blocks_no_writer_and_sees_none(self, guest):
        user = guest()
        with snapshot():
            assert Transfer.objects.count() == 1
            assert at_once(lambda: give(user, 5)) == [True]
            assert Transfer.objects.count() == 1
