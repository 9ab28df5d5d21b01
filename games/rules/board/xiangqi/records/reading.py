"""Read a game of xiangqi from a PGN, a list of moves or a FEN."""

import re

from games.rules import records
from games.rules.board.common import records as boards
from games.rules.board.common.presenting import ENDINGS
from games.rules.board.xiangqi import fen
from games.rules.board.xiangqi.board import BLACK, RED, START
from games.rules.board.xiangqi.game import Xiangqi
from games.rules.board.xiangqi.position import MOST_ROUNDS, Position
from games.rules.board.xiangqi.records import scanning, written
from games.rules.board.xiangqi.records.scanning import Scanned, Written
from games.rules.contract import Illegal, Json
from games.rules.contract import gettext_noop as _
from games.rules.records import POSITION, RECORDED, BadRecord, Record

_WINNERS = {"1-0": RED, "0-1": BLACK, "1/2-1/2": None}
_OUT_OF_TURN = _("Line %(line)s: a move is missing before “%(text)s”, or there is one too many.")


def read(text: str, number: int) -> Record:
    if (
        text.strip().count("\n") < 2
        and re.fullmatch(r"[^.\[\]/]*(/[\w ]*){3,}[-\w\s]*", text[:500])
        and not scanning.has_moves(text)
    ):
        return Record(_options(text), ())
    text = scanning.plain(text)
    games = scanning.games(text)
    game: Scanned = records.chosen(games, number)
    options = _options(game.tags.get("fen", ""))
    if game.stray:
        raise scanning.unreadable(text, game.stray)
    if not game.moves and not game.tags.get("fen"):
        raise records.no_moves()
    if len(game.moves) > 2 * MOST_ROUNDS:
        raise records.too_long(2 * MOST_ROUNDS)
    position = Xiangqi().start(options)
    _check_turns(text, game, position.opener)
    for each in _from_rank_0(game.moves):
        try:
            position = position.after(written.find(position, each.text))
        except Illegal as refusal:
            message = _("Line %(line)s: “%(text)s” is against the rules.")
            raise scanning.fault(text, each, message, refusal.message) from None
    return _described(Record(options, position.moves, games=len(games)), game, position.opener)


def steps(record: Record) -> list[Json]:
    game = Xiangqi()
    return boards.steps(game, boards.unplayed(game.start(record.options)), record, Position.after)


def _options(start: str) -> dict[str, str]:
    found = fen.read(start) if start else (START, RED)
    return {} if found == (START, RED) else {POSITION: fen.write(*found)}


def _described(record: Record, game: Scanned, opener: int) -> Record:
    tags = {name: value for name, value in game.tags.items() if value.strip("?.-")}
    names = [tags.get("red") or tags.get("white", ""), tags.get("black", "")]
    results = {scanning.RESULTS.get(tags.get("result", ""), ""), game.result} & _WINNERS.keys()
    if len(results) > 1:
        raise BadRecord(_("The Result tag and the end of the moves give different results."))
    caption = records.caption(tags.get("event", ""), tags.get("date", ""))
    record = record._replace(names=(names[opener], names[1 - opener]), caption=caption)
    if not results:
        return record
    winner = _WINNERS[min(results)]
    reason = tags["termination"] if tags.get("termination") in ENDINGS else RECORDED
    return record._replace(reason=reason, winner=None if winner is None else winner ^ opener)


def _check_turns(text: str, game: Scanned, opener: int) -> None:
    """Either side could make most written moves, so a lost one would silently swap the colours."""
    if opener == RED:
        for (earlier, _plies, _at), (number, plies, at) in zip(game.rounds, game.rounds[1:], strict=False):
            if plies % 2 and number not in (
                earlier,
                plies + 1 if len(game.rounds) == len(game.moves) else earlier,
            ):
                raise scanning.fault(text, Written(f"{number}.", at), _OUT_OF_TURN)
    chinese = [(ply, each) for ply, each in enumerate(game.moves) if not each.text.isascii()]
    # Red's numerals are Chinese and Black's Arabic, unless a record has only one kind.
    if len({each.text[-1].isascii() for _ply, each in chinese}) == 2:
        for ply, each in chinese:
            if each.text[-1].isascii() != (opener + ply) % 2:
                raise scanning.fault(text, each, _OUT_OF_TURN)


def _from_rank_0(moves: list[Written]) -> list[Written]:
    """Fairy-Stockfish counts ranks from 1 to 10."""
    ranks = {rank for each in moves for rank in re.findall(r"\d+", each.text)}
    if "10" not in ranks or "0" in ranks or not all(re.fullmatch(written.ICCS, each.text) for each in moves):
        return moves
    return [
        each._replace(text=re.sub(r"\d+", lambda rank: str(int(rank[0]) - 1), each.text)) for each in moves
    ]
