from contextlib import closing

import pytest

from games.bots.board.go.gtp import Gtp
from games.bots.board.xiangqi.uci import Uci
from games.bots.contract import Decision
from games.bots.outside.program import Fault, Launch
from games.coaching.master import OutsideEngine, command_for
from games.registry import GAMES
from games.rules.board.common.state import moving
from tests.support.engines import needs_engines


class Scripted:
    """A program that answers each command by its first word."""

    def __init__(self, replies):
        self.replies, self.heard, self.lines = replies, [], []

    def write(self, lines):
        for line in lines.split("\n"):
            self.heard.append(line)
            self.lines += self.replies(line.split()[0])

    def read(self):
        return self.lines.pop(0)


def after(game, moves="", **options):
    rules = GAMES[game].listing.game
    position = rules.start({option.id: option.default for option in rules.options} | options)
    for move in moves.split():
        position = position.after(move)
    return Decision({"moves": list(position.moves), **position.shown()}, 0, position.prompt().choices)


def uci(options, best):
    said = {
        "uci": ["A banner", "id name Some fish", *options, "uciok"],
        "isready": ["readyok"],
        "go": [
            "info depth 1 score cp 10",
            "info depth 2 score cp -250 nodes 9",
            f"bestmove {best} ponder a1a2",
        ],
    }
    program = Scripted(lambda word: said.get(word, []))
    return program, Uci(program, 500)


@pytest.mark.parametrize(
    ("options", "since", "best"),
    [([], "h0g2", "h9g7"), (["option name UCI_Variant type combo"], "h1g3", "h10g8")],
    ids=["Pikafish", "Fairy-Stockfish"],
)
def test_uci_ranks_are_counted_as_the_engine_counts_them(options, since, best):
    program, engine = uci(options, best)
    asked = after("xiangqi", "b2b9 a9b9 h0g2")
    assert (engine.name, engine.move(asked)) == ("Some fish", moving("h9g7"))
    assert program.heard[-2:] == [
        f"position fen 1rbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/7C1/9/RNBAKABNR w - - 0 1 moves {since}",
        "go nodes 500",
    ]
    assert engine.estimate(asked).lead == -2.5


def test_a_uci_engine_may_make_neither_an_illegal_move_nor_one_that_loses_by_repetition():
    program, engine = uci([], "(none)")
    asked = after("xiangqi")._replace(choices={"moves": ["a0a1", "a0a2"], "repeats": {"a0a1": "loss"}})
    with pytest.raises(Fault, match="not a legal move"):
        engine.move(asked)
    assert program.heard[-1] == "go nodes 500 searchmoves a0a2"


def test_a_gtp_engine_is_told_only_what_is_new_and_its_moves_are_checked():
    said = {"list_commands": "kata-set-rules\nkata-raw-nn", "kata-raw-nn": "symmetry 0\nwhiteLead -3.5"}
    program = Scripted(lambda word: [*f"= {said.get(word, '')}".split("\n"), ""])
    engine, options = Gtp(program, None), {"size": "9", "handicap": "2"}
    said["genmove"] = "E5"
    assert engine.move(after("go", **options)) == moving("e5")
    assert program.heard[-3:] == ["komi 2.5", "set_free_handicap c3 g7", "genmove white"]

    later = after("go", "e5 e6", **options)
    assert engine.estimate(later).lead == -3.5
    assert program.heard[-3:] == ["genmove white", "play black e6", "kata-raw-nn 0"]
    with pytest.raises(Fault, match="not a legal move"):
        engine.move(later)
    said["genmove"] = "resign"
    assert engine.move(later) == moving("pass")


@needs_engines
def test_debians_engines_are_found_and_play_our_positions():
    with closing(OutsideEngine("xiangqi", Launch(command_for("xiangqi", ""), 60), 2000)) as engine:
        asked = after("xiangqi", position="4k4/9/9/9/9/rr7/9/9/9/3K5 b")
        assert engine.estimate(asked).outlook > 0.5
        assert engine(*asked)["move"] in asked.choices["moves"]
    with closing(OutsideEngine("go", Launch(command_for("go", "gnugo"), 60))) as engine:
        asked = after("go", size="9", handicap="5")
        assert engine.estimate(asked).lead < -10
        assert engine(*asked) != moving("pass")
    assert command_for("go", " OFF") is command_for("gomoku", "") is None
