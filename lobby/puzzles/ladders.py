"""Find the puzzles on offer, the daily one, and a player's place on each ladder, for pages and the API."""

import hashlib
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import cache

from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from accounts.models import User
from bowang.core import clock, text
from bowang.core.errors import Refusal
from games.puzzles.catalogue import KINDS
from games.puzzles.contract import Kind, Puzzle
from games.tables import offering
from lobby.puzzles.models import PuzzleAttempt

LEVEL_NAMES = {
    1: pgettext_lazy("puzzle level", "First steps"),
    2: pgettext_lazy("puzzle level", "Easy"),
    3: pgettext_lazy("puzzle level", "Middling"),
    4: pgettext_lazy("puzzle level", "Hard"),
    5: pgettext_lazy("puzzle level", "Master"),
}
# Worth sharing, and within a newcomer's reach.
_DAILY_LEVELS = (2, 3)


class Mark(StrEnum):
    NEW = "new"
    TRIED = "tried"
    SHOWN = "shown"
    """Given up, and not solved since."""
    SOLVED = "solved"
    PERFECT = "perfect"
    """Solved with no hint, no mistake and no look at the answer."""


@dataclass(frozen=True)
class Ladder:
    kind: Kind
    marks: Mapping[int, Mark]
    """By the number of each puzzle that the player has touched."""

    def mark(self, puzzle: Puzzle) -> Mark:
        return self.marks.get(puzzle.number, Mark.NEW)

    def count_solved(self, among: Iterable[Puzzle]) -> int:
        return sum(self.mark(each) in (Mark.SOLVED, Mark.PERFECT) for each in among)

    @property
    def solved(self) -> int:
        return self.count_solved(self.kind.puzzles)

    @property
    def next(self) -> Puzzle | None:
        """The lowest rung that is still to do."""
        return self.after(0)

    def after(self, number: int) -> Puzzle | None:
        """The next unsolved puzzle, going round. Those whose answers were shown come last."""
        around = [*self.kind.puzzles[number:], *self.kind.puzzles[: max(number - 1, 0)]]
        wanted = ((Mark.NEW, Mark.TRIED), (Mark.SHOWN,))
        return next((each for marks in wanted for each in around if self.mark(each) in marks), None)


def offered_kinds() -> list[Kind]:
    off = set(offering.switched_off())
    return [kind for kind in KINDS.values() if kind.game.id not in off]


def offered_kind(kind_id: str) -> Kind:
    kind = KINDS.get(text.folded(kind_id))
    if kind and offering.setting_of(kind.game.id).offered:
        return kind
    raise no_such_puzzle()


def offered_puzzle(kind_id: str, number: int) -> Puzzle:
    puzzles = offered_kind(kind_id).puzzles
    if not 1 <= number <= len(puzzles):
        raise no_such_puzzle()
    return puzzles[number - 1]


def no_such_puzzle() -> Refusal:
    return Refusal("unknown_puzzle", _("This hall has no such puzzle."), status=404)


def daily(kinds: Collection[Kind]) -> Puzzle | None:
    """The same for everybody until the hall's midnight. `kinds` are those on offer."""
    return daily_on(clock.today(), kinds)


def daily_kind(games: Collection[str]) -> Kind | None:
    """For the lobby, which already knows the games that are on."""
    puzzle = daily([kind for kind in KINDS.values() if kind.game.id in games])
    return KINDS[puzzle.kind] if puzzle else None


def daily_on(day: date, kinds: Collection[Kind]) -> Puzzle | None:
    """The kinds take turns. One that is switched off passes its day on, and leaves the others' days alone."""
    every = list(KINDS.values())
    rounds, turn = divmod(day.toordinal(), len(every))
    for passed, kind in enumerate(every[turn:] + every[:turn]):
        if kind in kinds:
            pool = _daily_pool(kind)
            return pool[(rounds + passed * len(pool) // len(every)) % len(pool)]
    return None


@cache
def _daily_pool(kind: Kind) -> list[Puzzle]:
    pool = [each for each in kind.puzzles if each.level in _DAILY_LEVELS]
    return sorted(pool, key=lambda each: hashlib.sha256(f"{each.kind} {each.number}".encode()).digest())


def of(user: User | None, kinds: Collection[Kind]) -> list[Ladder]:
    """In one query. A stranger's are empty."""
    marks: dict[str, dict[int, Mark]] = {kind.id: {} for kind in kinds}
    if user:
        for record in PuzzleAttempt.objects.filter(user=user, kind__in=marks).defer("moves"):
            marks[record.kind][record.number] = mark_of(record)
    return [Ladder(kind, marks[kind.id]) for kind in kinds]


def mark_of(record: PuzzleAttempt) -> Mark:
    if record.solved_at:
        return Mark.SOLVED if record.hints or record.mistakes or record.given_up_at else Mark.PERFECT
    if record.given_up_at:
        return Mark.SHOWN
    return Mark.TRIED if record.revision else Mark.NEW
