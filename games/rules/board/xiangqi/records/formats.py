"""Write xiangqi as PGN and FEN, and list its formats for the listing."""

from functools import partial

from games.rules.board.common import sgf
from games.rules.board.common.records import has_result, winning_side
from games.rules.board.xiangqi import fen
from games.rules.board.xiangqi.board import BLACK, EMPTY, RED, leap_of
from games.rules.board.xiangqi.payloads import View
from games.rules.board.xiangqi.position import set_up
from games.rules.board.xiangqi.records import reading
from games.rules.contract import gettext_noop as _
from games.rules.records import BadRecord, Format, Importer, Played

_FULL_WIDTH = str.maketrans("123456789", "１２３４５６７８９")


def write_pgn(played: Played, *, in_chinese: bool = False) -> str:
    view: View = played.view
    opener, side = fen.opener(view.get("start")), winning_side(view)
    result = "*" if not has_result(view) else "1/2-1/2" if side is None else ("1-0", "0-1")[side ^ opener]
    tags = {
        "Game": "Chinese Chess",
        "Event": "?",
        "Site": "Bowang",
        "Date": f"{played.ended_at:%Y.%m.%d}" if played.ended_at else "????.??.??",
        "Round": "-",
        "Red": played.names[RED ^ opener ^ view["first"]] or "?",
        "Black": played.names[BLACK ^ opener ^ view["first"]] or "?",
        "Result": result,
        "Termination": view["ending"]["reason"] if view["ending"] else "",
        "FEN": view.get("start", ""),
        "Format": "Chinese" if in_chinese else "ICCS",
    }
    iccs = [f"{move[:2]}-{move[2:]}".upper() for move in view["moves"]]
    moves = [move.translate(_FULL_WIDTH) for move in view["chinese"]] if in_chinese else iccs
    moves = ["...", *moves] if moves and opener == BLACK else moves
    head = [f'[{name} "{_escaped(value)}"]' for name, value in tags.items() if value]
    rounds = [f"{ply // 2 + 1}. {' '.join(moves[ply : ply + 2])}" for ply in range(0, len(moves), 2)]
    return "\n".join([*head, "", *rounds, result, ""])


def write_fen(played: Played) -> str:
    view: View = played.view
    points, opener = list(view["board"]), fen.opener(view.get("start"))
    plies = len(view["moves"][: played.ply])
    for move, taken in zip(view["moves"][plies:][::-1], view["taken"][plies:][::-1], strict=True):
        start, end = leap_of(move)
        points[start], points[end] = points[end], taken
    quiet = plies - len("".join(view["taken"][:plies]).rstrip(EMPTY))
    return fen.write("".join(points), (opener + plies) % 2, quiet, (opener + plies) // 2 + 1) + "\n"


def playable(text: str) -> str:
    start = fen.write(*fen.read(text))
    if set_up(start).ending:
        raise BadRecord(_("In that position the game is already over."))
    return start


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace('"', '\\"')


FORMATS = (
    Format("pgn", "PGN (ICCS)", "pgn", write_pgn),
    Format("pgn-chinese", _("PGN (Chinese notation)"), "pgn", partial(write_pgn, in_chinese=True)),
    Format("fen", "FEN", "fen", write_fen, position=playable),
)
IMPORTER = Importer(lambda text: sgf.kind_of(text) is None, reading.read, reading.steps)
