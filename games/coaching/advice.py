"""A bot's move, and the coach's words for it."""

from typing import NamedTuple

from games.bots.contract import Coach, Decision, Level, Remark
from games.registry import GAMES
from games.rules.contract import Json


class Explained(NamedTuple):
    action: Json
    name: Remark
    facts: tuple[Remark, ...]


class Advice(NamedTuple):
    move: Explained
    lesson: Remark | None


def choose(game: str, decision: Decision, level: Level | None) -> Json:
    """With no level, as autoplay would. Tables and advice ask every bot through this call."""
    entry = GAMES[game]
    return (entry.bots.at(level) if level else entry.bot)(*decision)


def advise(game: str, decision: Decision, level: Level) -> Advice:
    coach = GAMES[game].bots.coach
    assert coach
    return Advice(explain(coach, decision, choose(game, decision, level)), coach.lesson(decision))


def explain(coach: Coach, decision: Decision, action: Json) -> Explained:
    return Explained(action, coach.name(decision, action), tuple(coach.facts(decision, action)))
