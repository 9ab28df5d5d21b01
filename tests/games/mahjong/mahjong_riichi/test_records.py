import json
from collections import Counter
from dataclasses import replace

import pytest
from riichienv import HandEvaluator, MjaiReplay, RiichiEnv, convert

from games.bots.mahjong.mahjong_riichi.levels import normal
from games.rules.mahjong.mahjong_riichi.match import Standing
from games.rules.records import BadRecord
from tests.support.records import NAMES, export, played

GAME = "mahjong-riichi"
SEEDS = (3, 7, 8, 25)
"""An open kong, a draw, two winners, and the other kongs."""


def eager(view, seat, prompt, rng):
    actions = prompt.choices["actions"]
    whims = [
        each for each in actions if each["type"] in ("win", "kong") or (each["type"] == "pung" and seat == 1)
    ]
    return whims[0] if whims else normal(view, seat, {"actions": actions})


def deal(seed):
    standing = Standing(seed % 4, (24_000, 25_000, 25_000, 25_000), seed % 7, seed % 3, (1, 0, 0, 0))
    return played(
        GAME, seed, eager, seats=4, carry={"dealer": standing.dealer, "standing": standing.as_carry()}
    )


def their_score(win, events):
    """riichienv's replay miscounts the wall, even in its own logs, and takes a kong's indicator twice."""
    conditions, is_last = win.conditions, sum(event["type"] == "tsumo" for event in events) == 70
    conditions.haitei, conditions.houtei = conditions.haitei and is_last, conditions.houtei and is_last
    dora = [convert.mjai_to_tid(event["dora_marker"]) for event in events if "dora_marker" in event]
    score = HandEvaluator(list(win.tiles), win.melds).calc(
        win.agari_tile, dora, conditions, list(win.ura_indicators)
    )
    return score.han, score.fu


def compare(seed, path):
    hand, outcome = deal(seed)
    path.write_text(text := export(GAME, "mjai", hand), encoding="utf-8")
    events, seats = [*map(json.loads, text.splitlines())], [(seed + actor) % 4 for actor in range(4)]
    assert events[0]["names"] == [NAMES[seat] for seat in seats]
    assert events[1]["oya"] == events[1]["kyoku"] - 1

    [kyoku] = MjaiReplay.from_jsonl(str(path)).take_kyokus()
    assert kyoku.grp_features()["end_scores"] == [hand.view["scores"][seat] for seat in seats]
    scored = [their_score(each, events) for each in kyoku.take_win_result_contexts()]
    assert scored == [(win["total"], win["fu"]) for win in outcome.details["wins"]]

    env = RiichiEnv(game_mode="4p-red-half")
    for event in events:
        if event["type"] in ("dahai", "reach", "chi", "pon", "daiminkan", "ankan", "kakan", "hora"):
            assert env.get_observation(event["actor"]).select_action_from_mjai(event), event
        # A second winner is judged on the same discard.
        if event["type"] != "hora":
            env.apply_event(event)
    return {event["type"] for event in events}


def test_riichienv_finds_each_move_legal_and_scores_each_win_alike(tmp_path):
    seen = Counter(kind for seed in SEEDS for kind in compare(seed, tmp_path / "hand.jsonl"))
    assert all(seen[kind] for kind in ("hora", "ryukyoku", "daiminkan", "ankan", "kakan", "reach_accepted"))


def test_tiles_stay_hidden_from_a_viewer_who_may_take_only_their_own_seat():
    hand, _outcome = deal(0)
    events = [*map(json.loads, export(GAME, "mjai", replace(hand, tracks={})).splitlines())]
    assert [tiles.count("?") for tiles in events[1]["tehais"]] == [0, 13, 13, 13]
    assert {each["actor"] for each in events if each["type"] == "tsumo" and each["pai"] != "?"} == {0}
    with pytest.raises(BadRecord, match="Only the end"):
        export(GAME, "mjai", replace(hand, steps=hand.steps[-1:]))
