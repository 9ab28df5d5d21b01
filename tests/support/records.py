"""Seeded hands played on the rules alone, as an export is given them."""

import random
from datetime import UTC, datetime

from games.registry import GAMES
from games.rules import script
from games.rules.chance import Chance
from games.rules.contract import Move, Setup
from games.rules.records import Played
from games.tables.storage import replay_format

NAMES = ['老王 "]\\ (;B[aa]) {', "小美", "'''\\", "d = 4 #", "e", "f", "g", "h", "i"]
"""What each format would take for its own syntax."""


def played(game, seed, choose, *, seats=2, viewer=0, options=(), **setup):
    """`choose` takes the view, the seat, its prompt and a seeded generator. Gives the outcome too."""
    rules, rng = GAMES[game].listing.game, random.Random(seed)
    options = {option.id: option.default for option in rules.options} | dict(options)
    setup = Setup(**{"seats": seats, "players": tuple(range(seats)), "options": options} | setup)
    scenes = [script.stage(rules, rules.deal(setup, Chance(b"%d" % seed)))]
    while turn := scenes[-1].turn:
        state = scenes[-1].state
        if turn.prompts:
            seat = min(turn.prompts)
            action = choose(rules.view(state, seat), seat, turn.prompts[seat], rng)
            step = (rules.interject if action["type"] == "resign" else rules.act)(state, Move(seat, action))
        else:
            step = rules.resume(state)
        scenes.append(script.stage(rules, step))
    replay = replay_format.unpack(replay_format.pack(replay_format.whole(rules, scenes, setup.players)))
    tracks = {
        seat: replay_format.track(replay, seat)
        for seat in (setup.players if rules.reveals_seed else [viewer])
    }
    hand = Played(tracks[viewer], NAMES[:seats], datetime(2026, 5, 4, tzinfo=UTC), tracks)
    return hand, rules.outcome(scenes[-1].state)


def export(game, name, hand):
    return next(each for each in GAMES[game].listing.formats if each.id == name).write(hand)


def imported(game, text, number=1):
    """The record, and its last view."""
    importer = GAMES[game].listing.importer
    record = importer.read(text, number)
    return record, importer.steps(record)[-1]["view"]
