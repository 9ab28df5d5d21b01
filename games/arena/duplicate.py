"""Play each deal once for each rotation of the seats (复式), and add up what `bowang arena` reports."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from statistics import fmean
from typing import NamedTuple

from games.arena import scores
from games.arena.hands import Forfeit, Hand, Player, Thinking, play
from games.arena.players import EnginePlayer, PolicyPlayer, ProgramPlayer
from games.bots.contract import Level
from games.bots.outside.program import Launch
from games.coaching.master import OutsideEngine
from games.registry import GAMES
from games.rules.contract import Json

Lineup = tuple[int, ...]
"""By seat: the bot's number, from 0."""

MOST_FAULTS_LISTED = 100


class Entrant(NamedTuple):
    name: str
    plays: Level | Launch
    is_engine: bool = False


@dataclass(frozen=True)
class Schedule:
    game: str
    seats: int
    options: Mapping[str, str]
    entrants: tuple[Entrant, ...]
    seed: str
    deals: int
    nodes: int | None = None

    @property
    def sides(self) -> list[tuple[int, ...]]:
        """Partners, where the game has them. Otherwise each seat is a side."""
        sides = GAMES[self.game].listing.game.sides
        return list(sides) if sum(map(len, sides)) == self.seats else [(seat,) for seat in range(self.seats)]

    @property
    def lineups(self) -> list[Lineup]:
        """Each bot holds a side, or a seat if there are more bots than sides. The last holds the rest."""
        last = len(self.entrants) - 1
        places = self.sides if last < len(self.sides) else [(seat,) for seat in range(self.seats)]
        place_of = {seat: number for number, place in enumerate(places) for seat in place}
        return [
            tuple(min((place_of[seat] - turn) % len(places), last) for seat in range(self.seats))
            for turn in range(len(places))
        ]

    def hands(self) -> Iterator[Callable[[], "Played"]]:
        """All the deals of one lineup come before any of the next, whose programs start afresh."""
        for lineup in self.lineups:
            yield from (partial(play_hand, self, lineup, deal) for deal in range(self.deals))


class Played(NamedTuple):
    deal: int
    lineup: Lineup
    points: list[float]
    thinking: list[Thinking]
    fault: Json | None


_seated: dict[Lineup, list[Player]] = {}
"""A worker's players."""


def play_hand(schedule: Schedule, lineup: Lineup, deal: int) -> Played:
    players = _players(schedule, lineup)
    hand = Hand(schedule.game, schedule.seats, schedule.options, f"{schedule.seed} {deal}")
    thinking, fault = [Thinking() for _seat in lineup], None
    try:
        outcome = play(hand, players, thinking)
        points: list[float] = list(outcome.points)
        result: Json = {"points": points, "details": outcome.details, "forfeit": None}
    except Forfeit as forfeit:
        seat = forfeit.seat
        players[seat].close()
        fault = {"deal": deal, "seat": seat, "kind": forfeit.fault.kind, "message": str(forfeit.fault)}
        points = _forfeited(hand, next(side for side in schedule.sides if seat in side))
        result = {"points": points, "details": None, "forfeit": seat}
    for seat, player in enumerate(players):
        player.finish(hand, seat, result)
    return Played(deal, lineup, points, thinking, fault)


def _players(schedule: Schedule, lineup: Lineup) -> list[Player]:
    """A process holds one seat and meets a deal once, so it cannot remember another seat's cards."""
    if lineup not in _seated:
        for player in _seated.popitem()[1] if _seated else ():
            player.close()
        _seated[lineup] = [_player(schedule, schedule.entrants[number]) for number in lineup]
    return _seated[lineup]


def _player(schedule: Schedule, entrant: Entrant) -> Player:
    if isinstance(entrant.plays, Level):
        return PolicyPlayer(GAMES[schedule.game].bots.at(entrant.plays))
    if entrant.is_engine:
        return EnginePlayer(OutsideEngine(schedule.game, entrant.plays, schedule.nodes))
    return ProgramPlayer(entrant.plays)


def _forfeited(hand: Hand, losers: scores.Side) -> list[float]:
    """Autoplay finishes the hand, and the losers pay its largest score, so that a fault is no way out."""
    fine, seats = 1, range(hand.seats)
    if hand.game.autoplay:
        stand_in = PolicyPlayer(GAMES[hand.game.id].bot)
        outcome = play(hand, [stand_in for _seat in seats], [Thinking() for _seat in seats])
        fine = max(fine, *map(abs, outcome.points))
    return [-fine if seat in losers else fine * len(losers) / (hand.seats - len(losers)) for seat in seats]


@dataclass
class Standing:
    """One bot's results so far."""

    name: str
    points: dict[int, list[float]] = field(default_factory=dict)
    """By deal: its mean for a seat, in each hand."""
    thinking: Thinking = field(default_factory=Thinking)
    faults: Counter[str] = field(default_factory=Counter)

    def figures(self) -> Json:
        deals = self.points.values()
        return {
            "name": self.name,
            "points": scores.summary([fmean(hands) for hands in deals], are_shares=False),
            "wins": scores.summary([fmean(map(scores.share, hands)) for hands in deals], are_shares=True),
            "faults": dict(self.faults),
            "decisions": self.thinking.decisions,
            "mean_ms": round(self.thinking.mean_ms, 2),
            "most_ms": round(self.thinking.most_ms, 1),
        }


class Results:
    def __init__(self, schedule: Schedule) -> None:
        self._schedule = schedule
        self._standings = [Standing(entrant.name) for entrant in schedule.entrants]
        self._listed: list[Json] = []

    @property
    def faults(self) -> int:
        return sum(standing.faults.total() for standing in self._standings)

    def add(self, played: Played) -> None:
        for number, standing in enumerate(self._standings):
            seats = [seat for seat, holder in enumerate(played.lineup) if holder == number]
            standing.points.setdefault(played.deal, []).append(fmean(played.points[seat] for seat in seats))
            for seat in seats:
                standing.thinking.add(played.thinking[seat])
        if fault := played.fault:
            number = played.lineup[fault["seat"]]
            faults = self._standings[number].faults
            faults[fault["kind"]] += 1
            if faults.total() <= MOST_FAULTS_LISTED:
                self._listed.append({"bot": number, **fault})

    def report(self) -> Json:
        schedule = self._schedule
        return {
            "game": schedule.game,
            "seats": schedule.seats,
            "options": dict(schedule.options),
            "seed": schedule.seed,
            "deals": schedule.deals,
            "hands": schedule.deals * len(schedule.lineups),
            "bots": [standing.figures() for standing in self._standings],
            "faults": self._listed,
        }
