import random

from games.bots.mahjong2 import choose
from games.rules.chance import Chance
from games.rules.contract import Move, Setup
from games.rules.mahjong.distance import distance
from games.rules.mahjong.shapes import is_complete
from games.rules.mahjong.tiles import CHARACTERS, parse
from games.rules.mahjong2.wall import KINDS
from tests.support.mahjong import GAME, JUNK, Play


def choice(play):
    seat = play.state.active
    return choose(GAME.view(play.state, seat), seat, play.turn.prompts[seat].choices)


def test_distance_agrees_with_the_winning_shapes():
    rng = random.Random(1)
    for _ in range(1500):
        tiles = rng.sample(rng.choice([KINDS, CHARACTERS]) * 4, rng.choice([4, 7, 10, 13]))
        assert (distance(tiles) == 0) == any(is_complete([*tiles, tile]) for tile in KINDS)
        assert all((distance([*tiles, tile]) == -1) == is_complete([*tiles, tile]) for tile in KINDS)


def test_distance_counts_exchanges():
    assert distance(parse("123456m 1122z 567z")) == 2


def test_it_declares_on_the_widest_wait():
    assert choice(Play("123m 111z 222z 77z 679m")) == {"type": "declare", "tile": "9m"}


def test_autoplay_does_not_declare_ready_for_a_person():
    play = Play("123m 111z 222z 77z 679m")
    assert choose(play.view(0), 0, play.turn.prompts[0].stand_in) == {"type": "discard", "tile": "9m"}


def test_it_claims_only_what_brings_it_nearer():
    assert choice(Play(f"{JUNK} 3m", "12m 456m 99m 123456z").act("discard", "3m"))["type"] == "chow"
    assert choice(Play(f"{JUNK} 3m", "123m 99m 111z 34567z").act("discard", "3m"))["type"] == "pass"


def test_it_beats_a_player_who_takes_every_default():
    wins = 0
    for seed in range(30):
        state = GAME.deal(Setup(2, (0, 1), {"self_draw": "triple"}), Chance(bytes([seed]))).state
        while not (outcome := GAME.outcome(state)):
            prompt = GAME.turn(state).prompts.get(seat := state.active)
            if not prompt:
                state = GAME.resume(state).state
                continue
            action = choose(GAME.view(state, 0), 0, prompt.choices) if seat == 0 else prompt.default
            state = GAME.act(state, Move(seat, action)).state
        wins += outcome.points[0] > 0
    assert wins >= 25
