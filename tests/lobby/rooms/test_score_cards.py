"""A score card's sides, levels, substitutes and winners, on its page and in the API."""

import pytest

from games.tables import seating
from games.tables.models import ScoreCard, ScoreRow
from lobby.rooms import card_layout
from tests.support.callers import Caller, browser_of


@pytest.fixture
def table(drive, guest, settings):
    """Two hands of 掼蛋, between which a substitute took seat 1."""
    settings.BOWANG_PACE = 0
    table = drive(4, game="guandan", kind="room", hands=2, minutes=60)
    table.deal().play_out()
    table.left, table.first_levels = table.users[1], table.frame(0)["match"]["levels"]
    table.send(1, type="leave")
    table.users[1] = guest()
    seating.sit(table_id=table.id, user=table.users[1])
    table.connect(1)
    table.deal().play_out()
    table.card = table.frame(0)["room"]["card"]
    return table


def test_the_api_gives_sides_levels_and_limits(table):
    caller, levels = Caller(table.left), table.frame(0)["match"]["levels"]
    card = caller("get", f"score-cards/{table.card}/")
    assert (card["levels"], card["minutes"], card["by_match"]) == (levels, 60, False)
    assert card["ended_at"] >= card["started_at"]
    sides = {user.pk: (seat % 2, None) for seat, user in [*enumerate(table.users), (1, table.left)]}
    assert {row["player"]["id"]: (row["side"], row["place"]) for row in card["rows"]} == sides
    hands = caller("get", f"score-cards/{table.card}/hands/")["results"]
    assert [(hand["levels"], hand["match_winners"]) for hand in hands] == [
        (levels, []),
        (table.first_levels, []),
    ]


def test_the_page_groups_the_sides_and_marks_the_substitute(table):
    card = ScoreCard.objects.get()
    _first, second = card_layout.sides(card)
    assert {line.user: (line.played, line.is_substitute) for line in second.lines} == {
        table.left.pk: (1, False),
        table.users[1].pk: (1, True),
        table.users[3].pk: (2, False),
    }

    # As if the second side had won a match with the second hand.
    winners = card.rows.filter(user__in=table.users[1::2])
    card.rows.filter(side=0).update(place=2)
    winners.update(place=1)
    card.scored.filter(number=2).update(match_winners=[row.pk for row in winners], levels=["T", "A"])
    page = browser_of(table.left).get(f"/score-cards/{table.card}/?part").text
    assert [page.count(words) for words in ('"winner"', "Substitute", "Match won by", "10 : A")] == [
        2,
        1,
        1,
        1,
    ]
    assert page.count('href="/hands/') == 1

    # Release 0.1.0 kept no sides.
    ScoreRow.objects.filter(user=table.left).update(side=None)
    [everybody] = card_layout.sides(card)
    assert {line.user: line.rank for line in everybody.lines}[table.left.pk] is None


def test_a_side_wins_or_loses_together_however_a_substitute_splits_its_points(table):
    def lines(left, substitute):
        side = left + substitute
        points = zip([table.left, *table.users], [left, -side, substitute, -side, side], strict=True)
        for user, total in points:
            ScoreRow.objects.filter(user=user).update(points=total)
        sides = card_layout.sides(ScoreCard.objects.get())
        return [{(line.won, line.rank) for line in side.lines} for side in sides]

    assert lines(left=1, substitute=2) == [{(False, 2)}, {(True, 1)}]
    assert lines(left=-3, substitute=2) == [{(True, 1)}, {(False, 2)}]
    assert lines(left=-2, substitute=2) == [{(False, 1)}, {(False, 1)}]
