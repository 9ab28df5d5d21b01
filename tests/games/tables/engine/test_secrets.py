import hashlib

from games.rules.chance import Chance
from games.rules.contract import Step
from games.rules.mahjong.mahjong2 import wall
from games.tables import seating
from games.tables.engine import frames, hands, machine
from games.tables.engine.changes import Act, Resume
from games.tables.engine.state import LiveHand, Player, Seat, Table, Terms
from tests.support.mahjong import JUNK, Play


def frames_for_the_discarder(opponent):
    """Seat 0 discards a 3; seat 1 passes if it is asked, and draws."""
    seats = tuple(Seat(Player(user, "name", "ox"), nodes=("node",)) for user in (1, 2))
    hand = LiveHand("hand", "00", ("", ""), (0, 1), None, outdated=False)
    table = Table("table", Terms("mahjong2", "room", 2, {}), seats, "00", hand=hand)
    table, _events = hands.take_step(table, Step(Play(f"{JUNK} 3m", opponent).state), 0)
    sent, changes = [], [Act(0, {"type": "discard", "tile": "3m"})]
    while changes:
        [step] = machine.apply_all(table, changes, 0)
        if frames.seq(step.after, 0) != frames.seq(table, 0):
            sent.append(frames.state_frame(step.after, 0, step.events, 0))
        table = step.after
        drawn = table.hand.state.players[1].drawn
        changes = [] if drawn else [Act(1, {"type": "pass"}) if table.hand.asked else Resume()]
    return sent, table.position


def test_the_discarder_cannot_tell_a_pass_from_having_no_claim():
    passed, rows_with_pass = frames_for_the_discarder("12m 33m 456789m 111z")
    could_not, rows_without = frames_for_the_discarder("667799m 1234567z")
    assert rows_with_pass == rows_without + 1
    assert passed == could_not


def test_the_deal_follows_from_the_published_hash_and_the_players_bytes(drive):
    table = drive(kind="room")
    published = table.frame(0)["commitment"]
    table.send(0, type="ready", entropy="C0FFEE")
    table.send(1, type="ready", entropy="01")
    table.tend()
    first = table.frame(0)
    result = table.play_out()

    assert hashlib.sha256(bytes.fromhex(result["seed"])).hexdigest() == published == first["commitment"]
    assert result["entropy"] == ["c0ffee", "01"]
    deal = wall.deal(Chance.mix(result["seed"], result["entropy"]))
    mine = first["view"]["players"][0]
    assert sorted(mine["tiles"] + mine["drawn"]) == sorted(
        deal.other_tiles if first["view"]["dealer"] else deal.dealer_tiles
    )
    assert table.frame(0)["commitment"] != published


def test_a_newcomer_is_not_shown_the_last_players_hand(drive, guest):
    table = drive(kind="room").deal()
    table.play_out()
    table.send(1, type="leave")
    seating.sit(table_id=table.id, user=guest())
    assert (table.frame(1)["view"], table.frame(1)["result"]) == (None, None)
    assert table.frame(0)["result"]


def test_somebody_who_sits_down_in_mid_hand_sees_what_a_spectator_sees(drive, guest, with_auction):
    table = drive(game="auction", kind="room", seats=3).deal()
    seating.sit(table_id=table.id, user=guest())
    assert (table.frame(2)["view"], table.frame(2)["prompt"]) == (table.frame(None)["view"], None)
