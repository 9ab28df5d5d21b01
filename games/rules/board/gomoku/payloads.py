"""The types of what Gomoku sends to its players: the view, events, choices and result details."""

from typing import TypedDict

from games.rules.board.common.payloads import AnswerChoices, BoardView
from games.rules.board.common.payloads import Details as Details
from games.rules.board.common.payloads import GameEvent as GameEvent


class PositionView(TypedDict):
    renju: bool
    forbidden: dict[str, str]
    five: list[str]


class View(BoardView, PositionView):
    pass


class MoveChoices(TypedDict):
    closed: list[str]


Choices = MoveChoices | AnswerChoices
