"""Play a puzzle: a move, a hint, a fresh start, or giving up. The API calls these."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.services import check_may_play
from bowang.core import clock
from bowang.core.errors import Refusal
from bowang.core.limits import Limit
from games.puzzles.catalogue import KINDS
from games.puzzles.contract import SOLVER, Answer, Attempt, Hint, Kind, Ply, Puzzle, Verdict
from games.rules.contract import Illegal, Json
from lobby.progress import daily
from lobby.puzzles import ladders
from lobby.puzzles.models import PuzzleAttempt

CHANGES = Limit("puzzle_changes", most=120, seconds=60)


@dataclass
class Sitting:
    """A player at a puzzle, and what their request has just brought about."""

    record: PuzzleAttempt
    attempt: Attempt
    answer: Answer | None = None
    plies: tuple[Ply, ...] = ()

    @property
    def kind(self) -> Kind:
        return KINDS[self.attempt.puzzle.kind]

    @property
    def hints(self) -> list[Hint]:
        """All for the move that is due. Any that gives the move away is left out: that is giving up."""
        if self.attempt.is_solved:
            return []
        *hints, answer = self.kind.hints(self.attempt)
        return [hint for hint in hints if not hint.marks or set(hint.marks) != set(answer.marks)]

    def go_to(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.record.moves, self.record.hints_open = list(attempt.actions), 0


def look(user: User | None, puzzle: Puzzle) -> Sitting:
    """Writes nothing, so a stranger or a chat app's preview may look."""
    found = user and PuzzleAttempt.objects.filter(user=user, kind=puzzle.kind, number=puzzle.number).first()
    record = found or PuzzleAttempt(kind=puzzle.kind, number=puzzle.number)
    kind = KINDS[puzzle.kind]
    try:
        return Sitting(record, kind.resume(puzzle, record.moves))
    except Illegal:
        # An upgrade has changed the puzzle or its rules since these moves were made.
        return Sitting(record, kind.start(puzzle))


def move(*, user: User, puzzle: Puzzle, revision: int, action: Json) -> Sitting:
    """A wrong move is counted and refuted, and leaves the position as it was."""
    with _changing(user, puzzle, revision) as sitting:
        try:
            answer = sitting.kind.answer(sitting.attempt, action)
        except Illegal as slip:
            raise Refusal(slip.code, _(slip.message)) from None
        record = sitting.record
        sitting.answer, sitting.plies = answer, answer.plies
        if answer.verdict is Verdict.WRONG:
            record.mistakes += not record.knows_answer
        else:
            sitting.go_to(answer.attempt)
        if answer.verdict is Verdict.SOLVED:
            # The daily puzzle may be one that the player has already met on its ladder.
            is_news = not record.solved_at or puzzle == ladders.daily(ladders.offered_kinds())
            record.solved_at = record.solved_at or clock.now()
            if is_news and not record.given_up_at:
                daily.puzzle_solved(user.pk)
    return sitting


def hint(*, user: User, puzzle: Puzzle, revision: int) -> Sitting:
    with _changing(user, puzzle, revision) as sitting:
        record = sitting.record
        if record.hints_open >= len(sitting.hints):
            raise Refusal("no_more_hints", _("There are no more hints for this move."), status=409)
        record.hints_open += 1
        record.hints += not record.knows_answer
    return sitting


def restart(*, user: User, puzzle: Puzzle, revision: int) -> Sitting:
    """The player's mark on the ladder stays."""
    with _changing(user, puzzle, revision) as sitting:
        sitting.go_to(sitting.kind.start(puzzle))
    return sitting


def give_up(*, user: User, puzzle: Puzzle, revision: int) -> Sitting:
    """Play the rest of the answer for the player."""
    with _changing(user, puzzle, revision) as sitting:
        kind, record = sitting.kind, sitting.record
        sitting.plies = kind.finish(sitting.attempt)
        rest = [ply.action for ply in sitting.plies if ply.seat == SOLVER]
        sitting.go_to(kind.resume(puzzle, [*sitting.attempt.actions, *rest]))
        if not record.knows_answer:
            record.given_up_at = clock.now()
    return sitting


@contextmanager
def _changing(user: User, puzzle: Puzzle, revision: int) -> Iterator[Sitting]:
    """Of requests that name the same revision, only the first is carried out."""
    check_may_play(user)
    CHANGES.spend(user.pk)
    with transaction.atomic():
        # The player's row is the lock. Deleting the account and paying a task take it first too.
        if not User.objects.filter(pk=user.pk, deleted_at=None).select_for_update(no_key=True):
            raise ladders.no_such_puzzle()
        sitting = look(user, puzzle)
        record = sitting.record
        if record.revision != revision:
            message = _("This puzzle had moved on. Here is how it stands now.")
            raise Refusal("stale_puzzle", message, status=409)
        yield sitting
        record.user = user
        record.revision += 1
        record.save()
