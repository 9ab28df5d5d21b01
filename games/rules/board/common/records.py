"""What the board games' record formats share: playing a `Record` by the rules, and naming a result."""

from collections.abc import Callable

from games.rules.board.common.game import BoardGame
from games.rules.board.common.payloads import BoardView
from games.rules.board.common.state import BoardState, Ending, Position
from games.rules.contract import Illegal, Json
from games.rules.contract import gettext_noop as _
from games.rules.records import RECORDED, BadRecord, Record
from games.rules.values import changed


def steps(game: BoardGame, state: BoardState, record: Record, after: Callable[..., Position]) -> list[Json]:
    """As a replay's. `after` takes a position and a move, and raises `Illegal`.

    Every move must be legal, but the game ends where its record does: other rule books draw later.
    """
    made = [_step(game, state, {"type": "start", "first": 0})]
    for ply, move in enumerate(record.moves, 1):
        try:
            position = after(state.position, move)
        except Illegal as fault:
            message = _("Move %(number)s, “%(text)s”, is against the rules.")
            raise BadRecord(message, fault.message, number=ply, text=move) from None
        event = {"type": "move", "seat": state.mover, "move": move}
        state = changed(state, position=position)
        if ply == len(record.moves):
            state = changed(state, ending=_ending(position, record))
        made.append(_step(game, state, event))
    return made


def unplayed(position: Position) -> BoardState:
    """With no clocks."""
    return BoardState(position, 0, (0, 0), 0, for_beans=False)


def winning_side(view: BoardView) -> int | None:
    """0 for whoever moved first."""
    winner = view["ending"]["winner"] if view["ending"] else None
    return None if winner is None else winner ^ view["first"]


def has_result(view: BoardView) -> bool:
    """It has none if it was stopped, or is void."""
    ending = view["ending"]
    return ending is not None and (ending["winner"] is not None or len(view["moves"]) >= 2)


def _ending(position: Position, record: Record) -> Ending | None:
    on_board = position.ending
    if not record.reason or (record.reason == RECORDED and on_board and on_board.winner == record.winner):
        return on_board
    return Ending(record.reason, record.winner)


def _step(game: BoardGame, state: BoardState, event: Json) -> Json:
    on_clock = [] if state.ending else [state.mover]
    return {"view": game.view(state, None), "events": [event], "on_clock": on_clock}
