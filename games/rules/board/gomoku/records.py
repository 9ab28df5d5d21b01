"""Write and read games of gomoku as SGF."""

from games.rules.board.common import records, sgf
from games.rules.board.gomoku.board import NAMES, POINT_NAMED, SIZE, column_and_row
from games.rules.board.gomoku.game import Gomoku
from games.rules.board.gomoku.payloads import View
from games.rules.board.gomoku.position import Position, reached
from games.rules.contract import Illegal, Json
from games.rules.contract import gettext_noop as _
from games.rules.records import BadRecord, Format, Importer, Played, Record, no_moves

_NAME_AT = {column_and_row(point)[::-1]: name for point, name in NAMES.items()}


def write(played: Played) -> str:
    view: View = played.view
    places = (column_and_row(POINT_NAMED[move]) for move in view["moves"])
    root = {"GM": [sgf.GOMOKU], "SZ": [str(SIZE)], "RU": ["Renju" if view["renju"] else "Freestyle"]}
    return sgf.write(played, root, [sgf.letters((row, column), SIZE) for column, row in places], "BW")


def read(text: str, number: int) -> Record:
    """Many gomoku programs write Go's GM[1]."""
    tree, moves = sgf.read(text, number), list[str]()
    if tree.get("GM") not in ("", sgf.GO, sgf.GOMOKU):
        raise BadRecord(_("This SGF is of another game: it has GM[%(text)s]."), text=tree.get("GM")[:10])
    if tree.size(SIZE) != SIZE:
        raise BadRecord(_("Gomoku is played here on 15 lines, not %(text)s."), text=tree.get("SZ")[:10])
    for node in tree.nodes:
        if any(value for name in ("AB", "AW", "AE") for value in node.get(name, ())):
            raise BadRecord(_("This SGF sets stones out, as a problem does. Only moves can be read."))
        for colour in (each for each in "BW" if each in node):
            place = sgf.point(node[colour][0], SIZE)
            if place is None or colour != "BW"[len(moves) % 2]:
                message = _("Move %(number)s is a pass or out of turn. Black moves first, and nobody passes.")
                raise BadRecord(message, number=len(moves) + 1)
            moves.append(_NAME_AT[place])
    if not moves:
        raise no_moves()
    return tree.record({"rules": "renju" if "renju" in tree.get("RU").lower() else "freestyle"}, moves, "BW")


def steps(record: Record) -> list[Json]:
    game = Gomoku()

    def after(position: Position, move: str) -> Position:
        if position.ending:
            raise Illegal("illegal_action", _("The game is already over."))
        # At a board, Black may play a forbidden move, and loses by it.
        if move in position.forbidden and len(position.moves) + 1 == len(record.moves) and record.winner == 1:
            return Position((*position.moves, move), position.is_renju, {}, (), None)
        return position.after(move)

    start = reached((), is_renju=record.options["rules"] == "renju")
    return records.steps(game, records.unplayed(start), record, after)


FORMATS = (Format("sgf", "SGF", "sgf", write, sgf.MEDIA_TYPE),)
IMPORTER = Importer(lambda text: sgf.kind_of(text) == sgf.GOMOKU, read, steps)
