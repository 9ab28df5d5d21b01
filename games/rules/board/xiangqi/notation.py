"""Moves as players write them: 炮二平五, or C2.5 in the World Xiangqi Federation's letters."""

from typing import NamedTuple

from games.rules.board.xiangqi.board import FILES, POINTS, RED, Leap, advance, side_of

CHARACTERS = dict(zip("KABNRCPkabnrcp", "帅仕相马车炮兵将士象马车炮卒", strict=True))
NUMERALS = ("一二三四五六七八九", "123456789")
"""Red's and Black's."""
_LETTERS = dict(zip("KABNRCP", "KAEHRCP", strict=True))
_WAYS = {"+": "进", "-": "退", ".": "平"}
# Like pieces on one file, from the front. In WXF, @ is the piece's letter and # its file.
_PLACES = {2: "前后", 3: "前中后", 4: "前二三四", 5: "前二三四五"}
_WXF_PLACES = {
    1: ("@#",),
    2: ("@+", "@-"),
    3: ("@+", "@#", "@-"),
    4: ("++", "@+", "@-", "--"),
    5: ("++", "@+", "@#", "@-", "--"),
}


class Written(NamedTuple):
    wxf: str
    chinese: str
    """Simplified."""


def write(board: str, leap: Leap) -> Written:
    start, end = leap
    piece = board[start]
    side, kind = side_of(piece), piece.upper()
    file, (way, amount) = file_number(start, side), list(course(start, end, side))

    alike = sorted((point for point in POINTS if board[point] == piece), key=lambda at: -advance(at, side))
    # Of two advisors or elephants on a file, only one can advance and only the other retreat.
    tandem = [start] if kind in "AB" else [point for point in alike if file_number(point, side) == file]
    other_files = [file_number(point, side) for point in alike if point not in tandem]
    has_two_tandems = len(tandem) > 1 and len(set(other_files)) < len(other_files)
    place, numerals = tandem.index(start), NUMERALS[side]

    letter = str(file) if has_two_tandems else _LETTERS[kind]
    wxf = _WXF_PLACES[len(tandem)][place].replace("@", letter).replace("#", str(file))
    if len(tandem) == 1:
        chinese = CHARACTERS[piece] + numerals[file - 1]
    else:
        chinese = _PLACES[len(tandem)][place] + (numerals[file - 1] if has_two_tandems else CHARACTERS[piece])
    return Written(f"{wxf}{way}{amount}", chinese + _WAYS[way] + numerals[int(amount) - 1])


def course(start: int, end: int, side: int) -> str:
    """The second half of a move in WXF: its way, and its distance or the file that it ends on."""
    ahead, file = advance(end, side) - advance(start, side), file_number(end, side)
    way = "+" if ahead > 0 else "-" if ahead else "."
    return f"{way}{abs(ahead) if file == file_number(start, side) else file}"


def file_number(point: int, side: int) -> int:
    """Each side counts from its own right."""
    return FILES - point % FILES if side == RED else point % FILES + 1
