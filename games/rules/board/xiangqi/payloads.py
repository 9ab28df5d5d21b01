"""The types of what Xiangqi sends to its players: the view, events, choices and result details."""

from typing import NotRequired, TypedDict

from games.rules.board.common.payloads import AnswerChoices, BoardView
from games.rules.board.common.payloads import Details as Details
from games.rules.board.common.payloads import GameEvent as GameEvent


class PositionView(TypedDict):
    board: str
    wxf: list[str]
    chinese: list[str]
    taken: list[str]
    check: bool
    quiet: int
    start: NotRequired[str]
    """The FEN that the game began from, if not the usual position. Black may then move first."""


class View(BoardView, PositionView):
    pass


class MoveChoices(TypedDict):
    moves: list[str]
    repeats: dict[str, str]


Choices = MoveChoices | AnswerChoices
