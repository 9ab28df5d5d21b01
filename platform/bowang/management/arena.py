"""`bowang arena`: play programs against each other and the hall's bots. See docs/reference/arena.md."""

import argparse
import json
import os
import secrets
import sys
import unicodedata
from collections import Counter
from collections.abc import Callable
from typing import TypeVar

import click

from games.arena.duplicate import Entrant, Results, Schedule
from games.arena.workers import Workers
from games.bots.contract import BUILT_IN, Level
from games.bots.outside import commands
from games.bots.outside.program import Launch
from games.bots.runtime.pools import ALL_CORES, NoAnswer
from games.coaching import master
from games.registry import GAMES
from games.rules.contract import Json
from games.rules.listing import Listing

Number = TypeVar("Number", int, float)

_ENGINE = "engine:"
_FAULTS_SHOWN = 3
"""Of each bot."""


def main(arguments: list[str]) -> None:
    parser = _parser()
    options = parser.parse_args(arguments)
    try:
        schedule = _schedule(options)
    except ValueError as error:
        parser.error(str(error))
    try:
        report = _play(schedule, options.jobs)
    except KeyboardInterrupt:
        sys.exit(130)
    except NoAnswer as error:
        sys.exit(f"bowang: a hand could not be played: {error}")
    click.echo(json.dumps(report) if options.json else _in_words(report))
    sys.exit(1 if report["faults"] else 0)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "bowang arena", description="Play programs against each other or the hall's bots, with no server."
    )
    add = parser.add_argument
    add("game", choices=list(GAMES), type=_folded, metavar="GAME", help="%(choices)s")
    add(
        "--bot",
        action="append",
        required=True,
        metavar="COMMAND",
        help="a program that speaks JSON Lines; easy, normal, expert or master; or engine:COMMAND for UCI or "
        "GTP. Give one for each bot. The last fills the seats that are left, and one alone plays normal.",
    )
    add("--deals", type=_within(10, 100_000), default=100, help="each is played from every seat (100)")
    add("--seats", type=_within(2, 99), help="by default, a practice table's")
    add("--option", action="append", default=[], metavar="NAME=VALUE", help="one of a room's options")
    add("--seed", help="any text, to play the same deals again; by default, a new one")
    add("--seconds", type=_within(0.01, 3600), default=10.0, help="for each answer (10)")
    add("--memory", type=_within(16, 2**20), default=2048, metavar="MB", help="for each program (2048)")
    add("--nodes", type=_within(1, 10**10), help="for each move of a UCI engine, in place of 0.7 s")
    add("--jobs", type=_within(1, 1024), default=ALL_CORES, help="hands at once; by default, one a core")
    add("--stderr", action="store_true", help="show what programs write to standard error")
    add("--json", action="store_true", help="print one JSON object")
    return parser


def _folded(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed).strip().lower()


def _within(least: Number, most: Number) -> Callable[[str], Number]:
    def number(typed: str) -> Number:
        if not least <= (value := type(least)(_folded(typed))) <= most:
            raise argparse.ArgumentTypeError(f"it must be from {least:,} to {most:,}")
        return value

    return number


def _schedule(options: argparse.Namespace) -> Schedule:
    listing = GAMES[options.game].listing
    bots = options.bot if len(options.bot) > 1 else [*options.bot, Level.NORMAL.value]
    counts = listing.seat_counts
    seats = options.seats or min(max(listing.seats, len(bots)), counts[-1])
    if seats not in counts:
        raise ValueError(f"{options.game} is for {' or '.join(map(str, counts))} seats")
    if len(bots) > seats:
        raise ValueError(f"there are {len(bots)} bots for {seats} seats")
    entrants = tuple(_entrant(line, options) for line in bots)
    seed = secrets.token_hex(8) if options.seed is None else options.seed
    chosen = _game_options(listing, options.option, seats)
    return Schedule(options.game, seats, chosen, entrants, seed, options.deals, options.nodes)


def _game_options(listing: Listing, typed: list[str], seats: int) -> dict[str, str]:
    known, chosen = {option.id: option for option in listing.game.options}, {}
    for pair in typed:
        name, _equals, value = map(str.strip, _folded(pair).partition("="))
        if name not in known:
            raise ValueError(f"{name!r} is not an option. This game has: {', '.join(known) or 'none'}")
        if value not in known[name].choices:
            raise ValueError(f"{name} must be one of: {', '.join(known[name].choices)}")
        chosen[name] = value
    if not listing.editor:
        return {name: option.default for name, option in known.items()} | chosen
    chosen = listing.editor.completed(chosen)
    if objection := listing.editor.objection(chosen, seats):
        values = objection.values.items()
        terms = {name: ", ".join(value) for name, value in values if isinstance(value, tuple)}
        raise ValueError(objection.text % {**objection.values, **terms})
    return chosen


def _entrant(line: str, options: argparse.Namespace) -> Entrant:
    game, word = options.game, _folded(line)
    if word in BUILT_IN:
        return Entrant(word, Level(word))
    is_engine = word == Level.MASTER or line.startswith(_ENGINE)
    try:
        command = _engine(game, line) if is_engine else commands.read(line)
    except ValueError as error:
        raise ValueError(f"--bot {line!r}: {error}") from None
    launch = Launch(command, options.seconds, options.memory, shows_errors=options.stderr)
    return Entrant(line, launch, is_engine)


def _engine(game: str, line: str) -> commands.Command:
    if not (known := GAMES[game].bots.master):
        raise ValueError(f"no outside engine plays {game}")
    named = line.removeprefix(_ENGINE) if line.startswith(_ENGINE) else os.environ.get(master.variable(game))
    if not (command := master.command_for(game, named or "")):
        raise ValueError(f"install {' or '.join(known.programs)}, or set {master.variable(game)}")
    return command


def _play(schedule: Schedule, jobs: int) -> Json:
    results = Results(schedule)
    with (
        Workers(jobs) as workers,
        click.progressbar(
            workers.run(schedule.hands()),
            length=schedule.deals * len(schedule.lineups),
            label="Hands",
            show_pos=True,
            item_show_func=lambda _hand: f"{results.faults} forfeited" if results.faults else None,
            file=sys.stderr,
            hidden=not sys.stderr.isatty(),
        ) as hands,
    ):
        for played in hands:
            results.add(played)
    return results.report()


def _figure(summary: Json, style: str) -> str:
    low, high = summary["interval"]
    spread = "the same in every deal" if low == high else f"{low:{style}} to {high:{style}}"
    return f"{summary['mean']:{style}} ({spread})"


def _in_words(report: Json) -> str:
    lines = ["{game}: {deals:,} deals, {hands:,} hands, seed {seed}. Intervals are 95%.".format(**report)]
    for number, bot in enumerate(report["bots"]):
        lines += [
            f"\n{number + 1}. {bot['name']}",
            f"   Points a hand  {_figure(bot['points'], '+.2f')}",
            f"   Win rate       {_figure(bot['wins'], '.3f')}",
            f"   A decision     {bot['mean_ms']:.1f} ms, at most {bot['most_ms']:,.0f}",
        ]
        if kinds := Counter(bot["faults"]):
            counts = ", ".join(f"{kind} {count}" for kind, count in kinds.most_common())
            lines.append(f"   Forfeited      {kinds.total()} ({counts})")
        own = [fault for fault in report["faults"] if fault["bot"] == number]
        lines += ["     Deal {deal}, seat {seat}: {message}".format(**each) for each in own[:_FAULTS_SHOWN]]
    return "\n".join(lines)
