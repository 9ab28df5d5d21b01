"""Write and read games of Go as SGF."""

import re

from games.rules.board.common import records, sgf
from games.rules.board.go.board import BLACK, SIZES, filled, goban
from games.rules.board.go.game import Go
from games.rules.board.go.marking import GoState
from games.rules.board.go.payloads import View
from games.rules.board.go.position import PASS, Position
from games.rules.contract import Json
from games.rules.contract import gettext_noop as _
from games.rules.records import BadRecord, Format, Importer, Played, Record, no_moves, too_long
from games.rules.values import changed


def write(played: Played) -> str:
    view: View = played.view
    size, board, count = view["size"], goban(view["size"]), view["count"]

    def letters(names: list[str]) -> list[str]:
        points = (board.named.get(name) for name in names)
        return [sgf.letters((board.row(at), board.column(at)), size) if at else "" for at in points]

    root = {"GM": [sgf.GO], "SZ": [str(size)], "KM": [f"{view['komi']:g}"], "RU": ["Chinese"]}
    if stones := view["handicap"]:
        root |= {"HA": [str(len(stones))], "AB": letters(stones)}
    margin = f"{abs(count['margin']):g}" if count else ""
    # The dead are marked too, as one may lie on a point that is nobody's territory.
    marks = (
        zip(("TB", "TW", "MA"), map(letters, [*count["territory"], count["dead"]]), strict=True)
        if count
        else ()
    )
    return sgf.write(played, root, letters(view["moves"]), "WB" if stones else "BW", margin, dict(marks))


def read(text: str, number: int) -> Record:
    tree = sgf.read(text, number)
    if tree.get("GM") not in ("", sgf.GO):
        raise BadRecord(_("This SGF is of another game: it has GM[%(text)s]."), text=tree.get("GM")[:10])
    if (size := tree.size(19)) not in SIZES:
        message = _(
            "Go is played here on 9, 13 or 19 lines, not %(text)s. If this is gomoku, choose that game."
        )
        raise BadRecord(message, text=tree.get("SZ")[:10])
    stones, turns = _stones_and_turns(tree, size)
    # Some servers write a handicap as Black's moves in a row.
    opening = next(
        (at for at, (colour, move) in enumerate(turns) if colour == "W" or move == PASS), len(turns)
    )
    if opening > 1:
        stones, turns = stones + [move for _colour, move in turns[:opening]], turns[opening:]
    colours, moves = "WB" if stones else "BW", list[str]()
    for colour, move in turns:
        # A pass is often left out.
        moves += [move] if colour == colours[len(moves) % 2] else [PASS, move]
    if not moves and not stones:
        raise no_moves()
    stones = list(dict.fromkeys(stones))
    options = {"size": str(size), "komi": _komi(tree.get("KM")), "handicap": str(len(stones))}
    return tree.record(options | {"stones": " ".join(stones)}, moves, colours)


def steps(record: Record) -> list[Json]:
    board = goban(int(record.options["size"]))
    stones = tuple(board.named[name] for name in record.options["stones"].split())
    start = Position(board.size, float(record.options["komi"]), stones, (filled(board.clear, stones, BLACK),))
    return records.steps(Go(), GoState(**vars(records.unplayed(start))), record, _after)


def _after(position: Position, move: str) -> Position:
    """Two passes stop nothing, as nobody is here to agree on the dead stones."""
    return changed(position.after(move), resumed_at=len(position.moves) + 1)


def _stones_and_turns(tree: sgf.Tree, size: int) -> tuple[list[str], list[tuple[str, str]]]:
    board, stones, turns = goban(size), list[str](), list[tuple[str, str]]()

    def name(value: str) -> str:
        place = sgf.point(value, size)
        return board.names[board.at(place[1], place[0])] if place else PASS

    for node in tree.nodes:
        added = [value for value in node.get("AB", ()) if value]
        if any(node.get("AW", ())) or any(node.get("AE", ())) or (added and turns) or ":" in "".join(added):
            raise BadRecord(
                _("This SGF sets stones out, as a problem does. Only Black's handicap can be read.")
            )
        stones += [each for each in map(name, added) if each != PASS]
        turns += [(colour, name(node[colour][0])) for colour in "BW" if colour in node]
        if len(turns) > sgf.MOST_MOVES:
            raise too_long(sgf.MOST_MOVES)
    return stones, turns


def _komi(written: str) -> str:
    """Chinese programs may count it in 子, as 3.75, and some in hundredths, as 375."""
    komi = float(written.replace(",", ".")) if re.fullmatch(r"-?\d{1,3}([.,]\d{0,6})?", written) else 0
    komi = komi / 100 if abs(komi) >= 100 else komi
    return f"{2 * komi if komi % 0.5 == 0.25 else komi:g}"


FORMATS = (Format("sgf", "SGF", "sgf", write, sgf.MEDIA_TYPE),)
IMPORTER = Importer(lambda text: sgf.kind_of(text) not in (None, sgf.GOMOKU), read, steps)
