"""Cut a PGN, or a bare list of moves, into games: each one's tags, main line and result."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from games.rules import records
from games.rules.board.xiangqi.records.written import CHINESE, ICCS, WXF
from games.rules.contract import gettext_noop as _
from games.rules.records import BadRecord

RESULTS = {"1-0": "1-0", "0-1": "0-1", "1/2-1/2": "1/2-1/2", "½-½": "1/2-1/2", "*": "*"}
RESULTS |= dict.fromkeys(("红胜", "紅勝", "红先胜", "紅先勝"), "1-0")
RESULTS |= dict.fromkeys(("黑胜", "黑勝", "红先负", "紅先負"), "0-1")
RESULTS |= dict.fromkeys(("和棋", "和局", "红先和", "紅先和"), "1/2-1/2")

_HALF_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)} | str.maketrans("\u3000\xa0–—−", "  ---")
_MOVE = f"{ICCS}|{CHINESE}|{WXF}"
_TOKEN = re.compile(
    rf"""(?P<tag>\[ *(?P<name>\w{{1,40}})\s*["“”](?P<value>(?:\\.|[^\\\n]){{0,400}}?)["“”] *\])"""
    r"|(?P<comment>\{[^}]*\}?)"
    r"|(?P<fen>(?i:position )?(?i:fen:? ?)?"
    r"(?P<board>(?:\w{1,12}/){3,12}\w{1,12}(?: +(?:[wrbWRB-]|\d+)(?!\S)){0,5})(?: moves)?)"
    rf"|(?P<result>{'|'.join(map(re.escape, RESULTS))})"
    rf"|(?P<move>{_MOVE})(?:[!?#]+|\+(?!\S))?"
    r"|(?P<number>\d{1,3})(?:[.、。]|(?=\s))(?P<dots> *[.…]{2,}| *…)?"
    r"|(?P<bracket>[()])"
    r"|(?:[\s,、。…!?]|\.\.+|\$\d+|[;%].*|position startpos moves)+"
    r"|(?P<stray>.+)"
)
_ANY_MOVE = re.compile(f"{CHINESE}|(?<![\\w/])(?:{ICCS}|{WXF})(?![\\w/])")


class Written(NamedTuple):
    text: str
    at: int
    """Its place in the record."""


@dataclass
class Scanned:
    tags: dict[str, str] = field(default_factory=dict)
    """By their names in lower case."""
    moves: list[Written] = field(default_factory=list)
    rounds: list[tuple[int, int, int]] = field(default_factory=list)
    """Each move number that has no dots after it: itself, the moves before it, and its place."""
    result: str = ""
    stray: Written | None = None
    """The first thing among its moves that could not be read."""


def plain(text: str) -> str:
    return re.sub(r"\r+\n?", "\n", text).translate(_HALF_WIDTH)


def has_moves(text: str) -> bool:
    return bool(_ANY_MOVE.search(plain(text)))


def games(text: str) -> list[Scanned]:
    """Of a `plain` text. Comments, variations, a title and whatever follows a result are left out."""
    found, depth = [Scanned()], 0
    for token in _TOKEN.finditer(text):
        game = found[-1]
        if token["comment"] and not token[0].endswith("}"):
            raise records.cut_off()
        if token["tag"] or (token["fen"] and not game.moves):
            name = (token["name"] or "fen").lower()
            if (
                game.moves
                or game.result
                or game.stray
                or (name in game.tags and name in ("game", "event", "fen"))
            ):
                found.append(game := Scanned())
            game.tags[name] = re.sub(r'\\(["\\])', r"\1", token["board"] or token["value"]).strip()
        elif game.result:
            if token["number"] == "1" and not token["dots"]:
                found.append(Scanned())
        elif token["bracket"] == "(" or (token["bracket"] and depth):
            depth += 1 if token["bracket"] == "(" else -1
            if depth > records.DEEPEST:
                raise records.too_deep()
        elif depth and token["stray"]:
            depth = max(depth + token[0].count("(") - token[0].count(")"), 0)
            if not depth and _ANY_MOVE.search(token[0].rpartition(")")[2]):
                game.stray = game.stray or Written(token[0], token.start())
        elif not depth:
            _note(game, token)
    if depth:
        raise records.cut_off()
    return found


def fault(text: str, written: Written, message: str, reason: str = "") -> BadRecord:
    return BadRecord(
        message, reason, line=text.count("\n", 0, written.at) + 1, text=written.text[:20].strip()
    )


def unreadable(text: str, written: Written) -> BadRecord:
    return fault(text, written, _("Line %(line)s: “%(text)s” is not a move such as 炮二平五, C2.5 or H2-E2."))


def _note(game: Scanned, token: re.Match[str]) -> None:
    if token["move"]:
        game.moves.append(Written(token["move"], token.start()))
    elif token["number"] and not token["dots"]:
        game.rounds.append((int(token["number"]), len(game.moves), token.start()))
    elif token["result"] and (game.moves or game.tags):
        game.result = RESULTS[token[0]]
    elif token["stray"] or token["bracket"] or token["fen"]:
        is_title = not game.moves and not game.rounds and not _ANY_MOVE.search(token[0])
        if not is_title or token[0].count("/") > 3 or token[0].upper().startswith("[FEN"):
            game.stray = game.stray or Written(token[0], token.start())
