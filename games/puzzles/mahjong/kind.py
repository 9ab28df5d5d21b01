"""Mahjong discards on a Guangdong table, which has neither flowers nor a void suit to distract."""

from collections import Counter

from games.puzzles.contract import (
    SOLVER,
    Answer,
    Attempt,
    Discard,
    Explanation,
    Hint,
    Kind,
    Ply,
    Puzzle,
    Text,
    Verdict,
)
from games.puzzles.mahjong.counting import best_of, ranked
from games.rules.chance import Chance
from games.rules.contract import Json
from games.rules.contract import gettext_noop as _
from games.rules.mahjong.common.engine.state import MahjongState, Phase, Player
from games.rules.mahjong.common.engine.wall import Wall
from games.rules.mahjong.common.tiles import Tile, in_order, parse
from games.rules.mahjong.mahjong_guangdong.game import GuangdongMahjong
from games.rules.values import changed

_GAME = GuangdongMahjong()
_HELD = 13
_SHORTLIST = 3


class MahjongDiscards(Kind):
    """A position is `hand/pool`, with the drawn tile last. The solver dealt, and nobody has claimed."""

    id = "mahjong"
    name = _("Mahjong discards")
    game = _GAME
    options = {option.id: option.default for option in _GAME.options}
    seats = 4

    def set_up(self, position: str) -> MahjongState:
        hand, pool = _read(position)
        rules, turns = _GAME.rules_for(self.options, self.seats), len(pool) // self.seats
        hidden = tuple((Counter(rules.tiles) - Counter(hand + pool)).elements())
        others, wall = hidden[: 3 * _HELD], hidden[3 * _HELD :]
        held = [hand, others[0::3], others[1::3], others[2::3]]
        players = tuple(
            Player(
                in_order(tiles),
                drawn=hand[-1] if seat == SOLVER else None,
                draws=turns,
                discards=turns,
                river=pool[seat :: self.seats],
            )
            for seat, tiles in enumerate(held)
        )
        return MahjongState(
            rules=rules,
            chance=Chance(b""),
            options=self.options,
            dealer=SOLVER,
            active=SOLVER,
            phase=Phase.PLAY,
            players=players,
            wall=Wall(wall, tuple(range(len(rules.tiles) - len(wall), len(rules.tiles)))),
            pool=pool,
            discarders=tuple(range(self.seats)) * turns,
        )

    def terms(self, puzzle: Puzzle) -> Text:
        return Text(_("Discard to stay nearest to ready, with the most unseen tiles that improve the hand."))

    def judge(self, attempt: Attempt, ply: Ply) -> Answer:
        tile = ply.action["tile"]
        if tile in attempt.puzzle.solution.split():
            solved = changed(attempt, state=ply.state, actions=(ply.action,), is_solved=True)
            return Answer(Verdict.SOLVED, solved, (ply,))
        discards = _discards(attempt.puzzle)
        chosen = next(each for each in discards if each.tile == tile)
        if chosen.distance > discards[0].distance:
            why = Text(_("That discard sets the hand a step further from ready."))
        else:
            why = Text(
                _("That leaves %(count)s improving tiles. Another leaves more."), {"count": chosen.total}
            )
        return Answer(Verdict.WRONG, attempt, (ply,), Explanation(why, discards=(chosen,)))

    def hints(self, attempt: Attempt) -> tuple[Hint, ...]:
        discards = _discards(attempt.puzzle)
        best = discards[0]
        shortlist = in_order(each.tile for each in discards[: max(_SHORTLIST, len(best_of(discards)) + 1)])
        return (
            Hint(_count(best)),
            Hint(Text(_("It is one of the marked tiles.")), shortlist),
            Hint(Text(_("Discard the marked tile.")), (best.tile,), _discarding(best.tile)),
        )

    def explain(self, puzzle: Puzzle) -> Explanation:
        discards = _discards(puzzle)
        return Explanation(_count(discards[0]), self.finish(self.start(puzzle)), tuple(discards))


def _read(position: str) -> tuple[tuple[Tile, ...], tuple[Tile, ...]]:
    hand, pool = position.split("/")
    return parse(hand), parse(pool)


def _discards(puzzle: Puzzle) -> list[Discard]:
    return ranked(*_read(puzzle.position))


def _discarding(tile: Tile) -> Json:
    return {"type": "discard", "tile": tile}


def _count(best: Discard) -> Text:
    values = {"kinds": sum(map(bool, best.improving.values())), "count": best.total}
    if best.distance == 0:
        return Text(
            _("The best discard leaves the hand ready. Winning tiles: %(count)s. Kinds: %(kinds)s."), values
        )
    return Text(_("The best discard leaves %(count)s improving tiles, of %(kinds)s kinds."), values)
