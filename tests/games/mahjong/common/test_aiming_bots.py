"""The four-seat bots and their coaches, in chosen positions."""

import pytest

from games.bots.contract import BUILT_IN, Decision, Level
from games.registry import GAMES
from games.rules.mahjong.mahjong_sichuan.state import SichuanPhase
from tests.support.mahjong4 import McrPlay, SichuanPlay


def decision(play, seat=0):
    return Decision(play.view(seat), seat, play.turn.prompts[seat].choices)


def choice(play, level=Level.EXPERT, seat=0):
    return GAMES[play.game.id].bots.at(level)(*decision(play, seat))


def early(kind, *hands, **table):
    return kind(*hands, wall="9p" * 50, **table)


@pytest.mark.parametrize("level", BUILT_IN)
def test_every_level_voids_a_suit_of_lone_tiles(level):
    play = early(SichuanPlay, "123456m 224568p 19s", phase=SichuanPhase.VOID, voids=(None,) * 4)
    assert choice(play, level) == {"type": "void", "suit": "s"}


def test_the_sichuan_expert_gives_up_a_plain_wait_for_a_flush():
    play = early(SichuanPlay, "+111m 234567899m 45p")
    assert (choice(play)["tile"][1], choice(play, Level.NORMAL)["tile"][1]) == ("p", "m")


def test_the_expert_waits_on_tiles_that_are_left():
    play = early(SichuanPlay, "123m 456m 789m 88p 135p", pool="222p")
    assert choice(play)["tile"] == "1p"


@pytest.mark.parametrize("level", [Level.NORMAL, Level.EXPERT])
def test_a_bot_chows_towards_eight_fan_and_not_away_from_them(level):
    def answer(tile):
        hand = "24m 345p 456s 78p 99s 1z"
        return choice(early(McrPlay, f"{McrPlay.junk} {tile}", hand).discard_drawn(), level, seat=1)

    assert answer("3m") == {"type": "chow", "tiles": ["2m", "3m", "4m"]}
    assert answer("2p") == {"type": "pass"}


def test_the_expert_leaves_a_wait_that_is_too_cheap():
    play = early(McrPlay, "+123m +456p 567s 567m 99p")
    assert play.view(0)["objection"]
    assert choice(play)["tile"] == "5s"


def test_the_coach_names_the_target_and_regrets_breaking_it():
    asked, coach = decision(early(McrPlay, "24m 345p 456s 79p 99s 12z")), GAMES["mahjong-mcr"].bots.coach
    good, bad = ({"type": "discard", "tile": tile} for tile in ("1z", "4p"))
    assert coach.facts(asked, good)[0].values == {"fan": ("三色三步高",)}
    assert coach.regret(asked, bad, good) > 0.2
