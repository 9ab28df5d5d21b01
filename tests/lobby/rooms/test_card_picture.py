"""What a score card's picture says."""

from datetime import UTC, datetime

from games.tables.models import ScoreCard
from lobby.rooms.card_layout import Line, Side
from lobby.rooms.card_picture import picture

EVENING = datetime(2026, 3, 6, 12, 15, tzinfo=UTC)


def line(name, points, rank, played=9):
    return Line(0, None, name, "ox", points, rank, won=rank == 1, played=played, is_substitute=played < 9)


def test_a_match_names_the_club_the_sides_their_levels_and_who_won():
    card = ScoreCard(game="guandan", name="Fridays", played=9, ending="finished", started_at=EVENING)
    sides = [
        Side("Side 1", "9", [line("Lin", -4, 2), line("Bao", -1, 2, played=2)]),
        Side("Side 2", "A", [line("Wang", 4, 1), line("Chen", 4, 1)]),
    ]
    made = picture(card, sides, club="Riverside")
    assert (made.title, made.heading) == ("Riverside", "Final scores")
    assert made.details == ["Fridays · Guandan", "2026-03-06 20:15 · Hands played: 9"]
    assert [(each.heading, each.won) for each in made.sections] == [
        ("Side 1 · Level 9", False),
        ("Side 2 · Level A", True),
    ]
    assert [(each.name, each.points, each.rank, each.note) for each in made.sections[0].lines] == [
        ("Lin", -4, None, ""),
        ("Bao", -1, None, "Hands played: 2"),
    ]


def test_a_running_card_with_no_name_goes_by_its_game_and_ranks_its_players():
    card = ScoreCard(game="niuniu", played=9, started_at=EVENING)
    made = picture(card, [Side("", "", [line("Lin", 4, 1), line("Bao", -4, 2)])])
    assert (made.title, made.heading, len(made.details)) == ("Niu Niu", "Score card", 1)
    assert [(each.rank, each.won) for each in made.sections[0].lines] == [(1, True), (2, False)]
