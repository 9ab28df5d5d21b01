"""What this package adds to a player's data export, and erases with their account."""

from collections.abc import Iterator, Mapping

from accounts.models import User
from lobby.puzzles.models import PuzzleAttempt

_FIELDS = ("kind", "number", "moves", "hints", "mistakes", "solved_at", "given_up_at")


def export(user: User) -> Iterator[Mapping[str, object]]:
    yield from PuzzleAttempt.objects.filter(user=user).order_by("pk").values(*_FIELDS).iterator()


def erase(user: User) -> None:
    PuzzleAttempt.objects.filter(user=user).delete()


EXPORTERS = {"puzzles": export}
ERASERS = [erase]
