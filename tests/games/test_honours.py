"""The titles and feats that games declare."""

import pytest

from games.registry import GAMES
from games.rules.honours import THRESHOLDS, Played
from lobby.progress import honours
from tests.support.played_hand import PlayedHand, full_table

FLUSH = {"fans": [{"id": "清一色"}], "by": "self_draw"}
PAIRS = {"fans": [{"id": "七对子"}, {"id": "岭上开花"}], "by": "discard"}
SWEEP = {"seats": [1, 0], "rows": [-1, -1, -1], "times": 2}
BULLS = {"seat": 1, "kind": "bull_bull"}


def feats(game, details, actions=(), **options):
    """Seat 0's, besides the first win."""
    played = Played(0, 1, details, options, actions)
    return " ".join(feat.id for feat in honours.feats_of(GAMES[game].listing)[1:] if feat.is_done(played))


def test_every_family_has_a_ladder_and_every_feat_an_id_of_its_own():
    ladders = {entry.listing.family: honours.of(entry.listing.family) for entry in GAMES.values()}
    assert {len(set(ladder.titles)) for ladder in ladders.values()} == {len(THRESHOLDS)}
    every = {feat for entry in GAMES.values() for feat in honours.feats_of(entry.listing)}
    assert len(every) == len(honours.feats())


@pytest.mark.parametrize(
    ("game", "details", "done"),
    [
        ("doudizhu", {"landlord": 0, "parts": [["bid", 3]]}, "landlord"),
        ("doudizhu", {"landlord": 1, "parts": [["anti_spring", 2], ["rocket", 2]]}, "spring"),
        ("guandan", {"out": [2, 0]}, "double_up"),
        ("guandan", {"out": [0, 1, 2]}, ""),
        ("paodekuai", {"winner": 0, "debts": [{"factors": []}, {"factors": ["shut_out"]}]}, "shut_out"),
        ("paodekuai", {"winner": 2, "debts": [{"factors": []}, {"factors": ["shut_out"]}]}, ""),
        ("big-two", {"winner": 0, "penalties": [{"factor": 1}, {"factor": 2}]}, "caught_holding"),
        ("big-two", {"winner": 0, "penalties": [{"factor": 1}, {"factor": 1}]}, ""),
        ("big-two", {"winner": 2, "penalties": [{"factor": 1}, {"factor": 3}]}, ""),
        ("shuangkou", {"win": "double_win", "out": [2, 0]}, "double_win"),
        ("shuangkou", {"win": "double_win", "out": [1, 3]}, ""),
        ("shengji", {"held": True, "score": 0, "kitty": 10, "multiplier": 0}, "whitewash"),
        ("shengji", {"held": False, "score": 90, "kitty": 10, "multiplier": 2}, "kitty"),
        ("shengji", {"held": True, "score": 40, "kitty": 10, "multiplier": 2}, ""),
        ("mahjong2", {"winner": 0, **FLUSH}, "self_draw full_flush"),
        ("mahjong-riichi", {"wins": [FLUSH | {"seat": 1}, PAIRS | {"seat": 0}]}, "seven_pairs kong_blossom"),
        ("niuniu", {"hub": 0, "duels": [BULLS | {"points": -4}]}, "bull_bull"),
        ("niuniu", {"hub": 0, "duels": [BULLS | {"points": 4}]}, ""),
        ("holdem", {"shown": [{"category": "four_of_a_kind"}, None]}, "full_house"),
        ("holdem", {"shown": [{"category": "flush"}, {"category": "full_house"}]}, ""),
        ("shisanshui", {"duels": [SWEEP]}, "shot"),
        ("shisanshui", {"duels": [SWEEP | {"seats": [0, 1]}]}, ""),
        ("xiangqi", {"reason": "checkmate"}, "checkmate"),
        ("xiangqi", {"reason": "resigned"}, ""),
    ],
)
def test_a_feat_is_only_its_doers(game, details, done):
    assert feats(game, details) == done


def test_the_rocket_is_ones_own_and_a_mate_is_not_from_a_position_that_was_set_up():
    assert (
        feats("doudizhu", {"landlord": 1, "parts": []}, [{"type": "play", "cards": ["Rj", "Bj"]}]) == "rocket"
    )
    assert feats("xiangqi", {"reason": "checkmate"}, position="4k4/9/9/9/9/9/9/9/R8/3K5 w") == ""


@pytest.mark.slow
@pytest.mark.parametrize("game", [game for game in GAMES if GAMES[game].listing.family != "board"])
def test_every_feat_can_read_its_games_result(game):
    listed = GAMES[game].listing
    result = PlayedHand(full_table(game, ["Lin"] * listed.seats)).steps[-1][0].last.result
    for seat, points in enumerate(result["points"]):
        played = Played(seat, points, result["details"], {}, [])
        assert {feat.is_done(played) for feat in honours.feats_of(listed)} <= {True, False}
