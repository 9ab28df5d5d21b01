"""Sichuan mahjong and Xueliu for three players and for two."""

import pytest

from games.bots.contract import BUILT_IN
from games.registry import GAMES
from games.rules.chance import Chance
from games.rules.contract import Setup
from lobby.catalogue.services import describe_options
from lobby.rooms.settings import terms
from tests.support.mahjong4 import SichuanPlay, XueliuPlay

LISTING = GAMES["mahjong-sichuan"].listing
DEFAULTS = {option.id: option.default for option in LISTING.game.options}
ON_3M = "12m 456m 789m 456p 88p"


def dealt(kind, seats, **options):
    play, setup = kind(), Setup(seats, tuple(range(seats)), DEFAULTS | options)
    return play.take(kind.game.deal(setup, Chance(b"deal"))).go_on()


@pytest.mark.parametrize("kind", [SichuanPlay, XueliuPlay])
@pytest.mark.parametrize(("seats", "suits", "wall"), [(3, "two", 32), (2, "two", 45), (3, "three", 68)])
def test_bots_of_every_level_play_a_short_table_out(kind, seats, suits, wall):
    play, phases = dealt(kind, seats, suits=suits), set()
    assert len(play.state.wall) == wall
    assert any(tile[1] == "m" for tile in play.state.wall.tiles) == (suits == "three")
    while not play.outcome:
        seat, prompt = next(iter(play.turn.prompts.items()))
        phases.add(play.state.phase)
        policy = GAMES[kind.game.id].bots.at(BUILT_IN[-1 - seat])
        play.send(seat, policy(play.view(seat), seat, prompt.choices)).go_on()
    assert ("void" in phases, "exchange" in phases) == (suits == "three", True)
    assert len(play.outcome.points) == len(play.view(None)["voids"]) == seats


def test_a_hand_of_three_ends_with_the_second_win():
    class Play(SichuanPlay):
        seats = 3

    play = Play(f"{Play.junk} 3m", ON_3M, ON_3M).discard_drawn().say(1, "win").say(2, "win")
    assert play.outcome.points == (-2, 1, 1)


def test_a_table_of_four_is_as_it_was_before_there_was_a_choice_of_suits():
    stored = {name: choice for name, choice in DEFAULTS.items() if name != "suits"}
    old = LISTING.game.deal(Setup(4, (0, 1, 2, 3), stored), Chance(b"deal")).state
    new = LISTING.game.deal(Setup(4, (0, 1, 2, 3), DEFAULTS), Chance(b"deal")).state
    assert LISTING.game.view(new, 0) == LISTING.game.view(old, 0)
    assert describe_options(LISTING, stored)


def test_a_room_has_four_seats_unless_its_host_asks_for_fewer():
    assert [terms(LISTING, seats=seats).seats for seats in (None, 3, 2)] == [4, 3, 2]
