"""The xiangqi and Go experts against Debian's Fairy-Stockfish and GNU Go. Nothing here is judged."""

from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial

from bench.suites.bots.contest import Contest, Trial
from games.arena.scores import wins
from games.bots.board import go, xiangqi
from games.bots.board.go.gtp import GNU_GO
from games.bots.outside import commands
from games.bots.outside.program import Launch
from games.coaching.master import OutsideEngine


@dataclass(frozen=True)
class AgainstEngine(Contest):
    command: tuple[str, ...] = ()
    nodes: int | None = None

    @property
    def missing(self) -> str:
        return "" if commands.find(self.command[0]) else self.command[0]

    def trial(self, series: str, number: int) -> Trial:
        """With an engine of its own, because GNU Go's dice depend on its earlier games."""
        launch = Launch((*commands.read(self.command[0]), *self.command[1:]), seconds=120)
        with closing(OutsideEngine(self.game, launch, self.nodes)) as engine:
            return Contest.trial(replace(self, opponent=engine), series, number)


_against = partial(AgainstEngine, opponent=None, score=wins, target=None)
_fairy = partial(_against, game="xiangqi", challenger=xiangqi.BOTS.expert, command=("fairy-stockfish",))
_gnugo = partial(_against, game="go", challenger=go.BOTS.expert)
_GNU_GO_AT = ("gnugo", *GNU_GO, "--seed", "1", "--level")

CONTESTS = [
    _fairy("xiangqi_vs_fairy_stockfish_10000_nodes", nodes=10_000, deals=10),
    _fairy("xiangqi_vs_fairy_stockfish_500_nodes", nodes=500, deals=24),
    _gnugo("go_vs_gnugo_level_10", command=(*_GNU_GO_AT, "10"), options={"size": "9"}, deals=10),
    _gnugo(
        "go_vs_gnugo_level_1_with_5_stones",
        command=(*_GNU_GO_AT, "1"),
        options={"size": "9", "handicap": "5"},
        # The first seat takes the stones.
        sides=[(0,)],
        deals=50,
    ),
]
