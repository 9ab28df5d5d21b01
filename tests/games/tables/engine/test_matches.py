from dataclasses import replace

import pytest

from games.tables import seating
from games.tables.engine import machine
from games.tables.engine.changes import Deal, Ready
from games.tables.engine.state import Match
from games.tables.models import ScoreCard, Snapshot
from games.tables.storage import score_cards, store
from games.tables.storage.snapshots import from_snapshot, to_snapshot


@pytest.fixture
def room(drive, settings):
    settings.BOWANG_PACE = 0
    return lambda game, players=4, **terms: drive(players, game=game, kind="room", **terms)


def skip_to(table, carry, match):
    """As if the earlier hands of the match had been played."""
    now = to_snapshot(replace(table.table, carry=carry, match=match))
    Snapshot.objects.update(position=now["position"], terms=now.pop("terms"), rest=now)
    store._cache.clear()


def card_of(table):
    return score_cards.card_for(table.users[0], table.frame(0)["room"]["card"])


def test_guandan_ends_when_a_side_passes_the_top_level(room):
    table = room("guandan", match=True, options={"passing": "1"})
    skip_to(table, {"levels": ["A", "A"], "failures": [0, 0], "out": [0, 2]}, Match(9, (4, -4, 4, -4)))
    while not (result := table.deal().play_out())["match"]:
        assert table.frame(0)["room"]["ending"] is None
    side = result["details"]["out"][0] % 2
    assert result["match"] == table.frame(None)["match"]
    assert result["match"]["places"] == [1 + (seat % 2 != side) for seat in range(4)]
    card = card_of(table)
    assert (card.ending, card.by_match, card.levels[side]) == ("finished", True, "A")
    assert {(row.user, row.side) for row in score_cards.winners(card)} == {
        (user, side) for user in table.users[side::2]
    }

    table.send(0, type="rematch")
    assert table.deal().frame(0)["view"]["levels"] == ["2", "2"]
    assert table.frame(0)["match"] == {"played": 0, "points": [0] * 4, "levels": [], "places": None}


@pytest.mark.parametrize("ends_card", [True, False])
def test_competition_mahjong_ends_after_sixteen_hands_and_is_won_on_their_total(room, ends_card):
    table = room("mahjong-mcr", match=ends_card)
    skip_to(table, {"dealer": 1, "number": 15}, Match(15, (-900, 1000, 2000, -2100)))
    assert table.deal().play_out()["match"]["places"] == [3, 2, 1, 4]
    card = card_of(table)
    winner = card.rows.get(user=table.users[2])
    assert card.scored.get().match_winners == [winner.pk]
    assert score_cards.winners(card) == ([winner] if ends_card else [])
    if ends_card:
        table.send(0, type="rematch")
    view = table.deal().frame(0)["view"]
    # Seat 2 dealt the first hand of the match.
    assert (view["number"], view["dealer"], table.table.match.played) == (0, 3 if ends_card else 2, 0)


def test_a_substitute_carries_on_the_standing_of_their_side(room, guest):
    table = room("guandan")
    table.deal().play_out()
    standing, left = table.frame(0)["match"], table.users[1]
    assert standing["levels"] != ["2", "2"]
    table.send(1, type="leave")
    table.users[1] = guest()
    seating.sit(table_id=table.id, user=table.users[1])
    table.connect(1)

    # A deal that an earlier release logged started the match again, and must read the same today.
    earlier = [*(Ready(seat, "") for seat in range(4)), Deal("hand", table.table.game.version, None, "00")]
    assert machine.apply_all(table.table, earlier, 0)[-1].after.hand.state.standing.levels == ("2", "2")

    store._cache.clear()
    frame = table.deal().frame(1)
    assert (frame["view"]["levels"], frame["match"]) == (standing["levels"], standing)
    table.play_out()
    assert {row.user for row in card_of(table).rows.filter(side=1)} == {left, *table.users[1::2]}
    assert card_of(table).scored.get(number=1).levels == standing["levels"]


def test_a_snapshot_with_no_standing_takes_it_from_the_seats_scores(room):
    table = room("mahjong-mcr")
    skip_to(table, {"dealer": 1, "number": 3}, None)
    stored = to_snapshot(table.table.with_seat(0, score=8).with_seat(1, score=-8).with_room(played=3))
    del stored["match"]
    assert from_snapshot(stored).match == Match(3, (8, -8, 0, 0))


def test_a_player_who_sits_down_again_gets_their_own_seat(room):
    table = room("paodekuai", 3)
    table.deal().play_out()
    for seat in (1, 2):
        table.send(seat, type="leave")
    assert seating.sit(table_id=table.id, user=table.users[2]).seat_of(table.users[2].pk) == 2


@pytest.mark.parametrize("game", ["mahjong2", "mahjong-sichuan"])
def test_a_rematch_moves_the_dealer_on(room, game):
    seats = 2 if game == "mahjong2" else 4
    table = room(game, seats, hands=1)
    dealer = table.deal().frame(0)["view"]["dealer"]
    table.play_out()
    table.send(0, type="rematch")
    assert table.deal().frame(0)["view"]["dealer"] == (dealer + 1) % seats


class TestMinutes:
    def test_the_hand_in_play_is_finished(self, room):
        table = room("niuniu", 2, minutes=5)
        table.wait(600)
        table.deal().play_out()
        table.wait(299)
        table.deal().wait(2)
        assert (table.frame(0)["room"]["ms_left"], table.frame(0)["room"]["ending"]) == (0, None)
        table.play_out()
        assert (ScoreCard.objects.get().played, ScoreCard.objects.get().ending) == (2, "finished")

    def test_between_hands_the_card_ends_on_time_and_a_rematch_has_the_whole_time(self, room):
        table = room("niuniu", 2, minutes=5)
        table.deal().play_out()
        table.wait(300)
        assert ScoreCard.objects.get().ending == "finished"
        table.send(0, type="rematch")
        assert table.deal().frame(0)["room"]["ms_left"] == 300_000

    def test_whoever_was_ready_as_time_ran_out_is_not_dealt_into_a_rematch_unasked(self, room):
        table = room("niuniu", 2, minutes=5)
        table.deal().play_out()
        table.send(1, type="ready")
        table.wait(300)
        table.send(0, type="rematch")
        assert [seat.ready for seat in table.table.seats] == [False, False]
