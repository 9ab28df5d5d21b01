"""Players whose part in a hand is over, or who were never dealt in."""

import pytest

from bowang.core.errors import Refusal
from games.registry import GAMES
from games.tables import seating
from games.tables.models import HandRecord, Participant, Recording
from games.tables.replays import replay_builder
from games.tables.stakes import admission
from lobby.ratings import standings
from lobby.ratings.models import Standing
from wallet import ledger

pytestmark = pytest.mark.usefixtures("sound_ledger")


def until_somebody_is_excused(table):
    while not table.table.excused:
        if not table.table.hand:
            table.deal()
        if (seat := table.until_prompt()) is not None:
            frame = table.frame(seat)
            table.answer(seat, GAMES[table.table.game.id].bot(frame["view"], seat, frame["prompt"]))
    return next(iter(table.table.excused))


@pytest.mark.parametrize("game", ["guandan", "mahjong-sichuan", "holdem"])
def test_only_what_can_still_be_lost_is_held_and_leaving_is_not_fleeing(drive, broker, game):
    table = drive(players=4, game=game).deal()
    seat = until_somebody_is_excused(table)
    user, hand = table.users[seat], table.table.hand
    assert (
        ledger.balance(user.pk).held == hand.excused[seat] * table.table.terms.tier.base < hand.limits[seat]
    )
    before = ledger.balance(user.pk).total

    elsewhere = drive(users=[user], bots=1, kind="practice")
    assert elsewhere.table.users == {user.pk}
    result = table.play_out()
    broker.run()
    assert not result["players"][seat]["fled"]
    assert ledger.balance(user.pk) == (before + result["beans"][seat], 0)

    replay_builder.build_waiting()
    assert Recording.objects.get(hand=hand.id).waiting_since is None


def test_the_first_one_out_in_guandan_gains_rating_though_they_leave(drive):
    table = drive(players=4, game="guandan").deal()
    seat = until_somebody_is_excused(table)
    table.send(seat, type="leave", flee=False)
    table.play_out()
    standings.count_waiting_hands()
    standing = Standing.objects.get(user=table.users[seat])
    assert standing.wins == 1
    assert standing.rating > 1500


def test_somebody_who_flees_and_is_then_played_out_has_still_fled(drive):
    table = drive(players=3, game="holdem").deal()
    seat = table.until_prompt()
    with pytest.raises(Refusal, match="Finish the hand"):
        seating.stand_up(user=table.users[seat])
    table.send(seat, type="leave")
    assert seat in table.table.excused
    assert table.play_out()["players"][seat]["fled"]


def test_somebody_who_waits_for_the_big_blind_has_no_part_in_the_hand(drive, guest):
    table = drive(players=4, game="holdem", seats=6).deal()
    table.play_out()
    for _ in range(2):
        table.users.append(guest())
        seating.sit(table_id=table.id, user=table.users[-1])
        table.connect(len(table.users) - 1)
        table.send(len(table.users) - 1, type="ready", wishes={"entry": "wait"})
    table.deal()
    hand = table.table.hand
    assert 5 not in hand.players
    assert 5 in table.frame(5)["view"]["waiting"]
    assert ledger.balance(table.users[5].pk).held == 0

    assert table.play_out()["players"][5] is None
    standings.count_waiting_hands()
    assert not Participant.objects.filter(user=table.users[5]).exists()
    assert not Standing.objects.filter(user=table.users[5]).exists()
    assert HandRecord.objects.get(pk=hand.id).result["points"][5] == 0

    while not table.table.is_playing(5):
        table.play_out()
        table.send(5, type="ready", wishes={"entry": "wait"})
        table.deal()
    assert table.table.hand.state.blind_seats[1] == 5
    table.play_out()


def test_a_refusal_says_when_the_beans_are_only_held(drive):
    table = drive(game="mahjong2").deal()
    user = table.users[0].pk
    free, held = ledger.balance(user)
    with pytest.raises(Refusal, match=f"{held:,} of your beans are held"):
        admission.admit(user, free + 1)
    with pytest.raises(Refusal, match="needs at least"):
        admission.admit(user, free + held + 1)
