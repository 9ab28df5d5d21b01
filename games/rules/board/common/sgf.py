"""The part of SGF that Go and gomoku share, on sgfmill's grammar."""

import re
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from sgfmill import sgf_grammar, sgf_properties

from games.rules import records
from games.rules.board.common.payloads import BoardView
from games.rules.board.common.records import has_result, winning_side
from games.rules.contract import gettext_noop as _
from games.rules.records import RECORDED, BadRecord, Played

MEDIA_TYPE = "application/x-go-sgf"
GO, GOMOKU = "1", "4"
"""Values of GM."""
MOST_MOVES = 600
Point = tuple[int, int]
"""The row from the bottom, and the column, from 0."""
Node = Mapping[str, Sequence[str]]

_START = re.compile(r"\(\s*;")
_LETTERS = {"resigned": "R", "timeout": "T", "fled": "F"}
_RESULT = re.compile(r"(?P<winner>B|W|BLACK|WHITE) ?\+ ?(?P<how>.?)|(?P<chinese>[黑白]).{0,12}[胜勝]")
_DRAWS = ("0", "DRAW", "JIGO", "和棋")


class Tree(NamedTuple):
    """A game's main line."""

    nodes: list[Node]
    games: int

    def get(self, name: str) -> str:
        """Some servers put a game's details in its second node."""
        return next((node[name][0].strip() for node in self.nodes[:2] if name in node), "")

    def size(self, usual: int) -> int:
        """0 for a board that is not square."""
        found = re.fullmatch(r"(\d{1,2})(?::\1)?", self.get("SZ") or str(usual))
        return int(found[1]) if found else 0

    def record(self, options: Mapping[str, str], moves: Sequence[str], colours: str) -> records.Record:
        """`colours` is BW or WB, in the order of moving."""
        if len(moves) > MOST_MOVES:
            raise records.too_long(MOST_MOVES)
        names = [self.get(f"P{colour}") for colour in colours]
        result, reason, winner = self.get("RE").upper(), "", None
        if found := _RESULT.match(result):
            winner = colours.index(found["winner"][0] if found["winner"] else "BW"[found["chinese"] == "白"])
            reason = next((each for each, letter in _LETTERS.items() if letter == found["how"]), RECORDED)
        elif result in _DRAWS:
            reason = RECORDED
        caption = records.caption(self.get("EV") or self.get("GN"), self.get("DT"), self.get("RE"))
        return records.Record(options, moves, names, reason, winner, caption, self.games)


def kind_of(text: str) -> str | None:
    """Its GM, or None if it is not SGF. Without one, 15 lines mean gomoku."""
    if not (start := _START.search(text)) or not re.compile(r"[\s;]*[A-Za-z]+\s*\[").match(text, start.end()):
        return None
    if stated := re.search(r"\bGM\s*\[\s*(\d+)", text):
        return stated[1]
    return GOMOKU if re.search(r"\bSZ\s*\[15\]", text) else GO


def read(text: str, number: int) -> Tree:
    if kind_of(text) is None:
        raise BadRecord(_("This is not SGF, which begins with “(;”."))
    games = _games(text.encode(errors="replace"))
    try:
        tree = sgf_grammar.parse_sgf_game(records.chosen(games, number))
    except ValueError:
        raise BadRecord(_("This SGF is damaged: a property or its value is out of place.")) from None
    nodes: list[Node] = [
        {
            name: [sgf_grammar.simpletext_value(value).decode() for value in values]
            for name, values in node.items()
        }
        for node in sgf_grammar.main_sequence_iter(tree)
    ]
    return Tree(nodes, len(games))


def _games(data: bytes) -> list[bytes]:
    """sgfmill's own reader of collections would not say where one is damaged."""
    games, start = [], 0
    while (found := sgf_grammar.tokenise(data, start))[0]:
        tokens, end = found
        depths = list(accumulate((value == b"(") - (value == b")") for kind, value in tokens if kind == "D"))
        if max(depths) > records.DEEPEST:
            raise records.too_deep()
        if depths[-1] and b"]" not in data[end:]:
            raise records.cut_off()
        if depths[-1]:
            near = data[end : end + 30].decode(errors="ignore").strip()
            raise BadRecord(_("This SGF is damaged near “%(text)s”."), text=near)
        games.append(data[start:end])
        start = end
    return games


def point(value: str, size: int) -> Point | None:
    """None for a pass."""
    try:
        found: Point | None = sgf_properties.interpret_go_point(value.strip().lower().encode(), size)
    except ValueError:
        message = _("“%(text)s” is not a point on a board of %(size)s lines.")
        raise BadRecord(message, text=value[:10], size=size) from None
    return found


def letters(place: Point | None, size: int) -> str:
    return "" if place is None else str(sgf_properties.serialise_go_point(place, size).decode())


def write(
    played: Played, root: Node, moves: Sequence[str], colours: str, margin: str = "", last: Node | None = None
) -> str:
    """`colours` is BW or WB, in the order of moving. `last` is added to the last node."""
    view: BoardView = played.view
    head = {"FF": ["4"], "CA": ["UTF-8"], "PC": ["Bowang"], **root}
    head |= {f"P{colour}": [played.names[side ^ view["first"]]] for side, colour in enumerate(colours)}
    head["RE"] = [_result(view, colours, margin)]
    if played.ended_at:
        head["DT"] = [f"{played.ended_at:%Y-%m-%d}"]
    nodes: list[dict[str, Sequence[str]]] = [dict(head)]
    nodes += [{colours[ply % 2]: [move]} for ply, move in enumerate(moves)]
    nodes[-1] |= last or {}
    tree = sgf_grammar.Coarse_game_tree()
    tree.sequence = [
        {
            name: [sgf_grammar.escape_text(each.encode()) for each in values]
            for name, values in node.items()
            if values
        }
        for node in nodes
    ]
    return str(sgf_grammar.serialise_game_tree(tree).decode())


def _result(view: BoardView, colours: str, margin: str) -> str:
    if not view["ending"] or not has_result(view):
        return "?"
    side = winning_side(view)
    return "0" if side is None else f"{colours[side]}+{_LETTERS.get(view['ending']['reason'], margin)}"
