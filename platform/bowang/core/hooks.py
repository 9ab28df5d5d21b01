"""Hooks by which a lower app calls one above it without importing it."""

from collections.abc import Callable
from typing import Generic, ParamSpec

P = ParamSpec("P")


class Hook(Generic[P]):
    """Listeners run in order, inside the caller's transaction."""

    def __init__(self) -> None:
        self._listeners: list[Callable[P, object]] = []

    def connect(self, listener: Callable[P, object]) -> None:
        if listener not in self._listeners:
            self._listeners.append(listener)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> None:
        for listener in self._listeners:
            listener(*args, **kwargs)


account_created: Hook[[int, str]] = Hook()
"""With the user's id and the address that they came from."""

profile_changed: Hook[[int, str, str]] = Hook()
"""With the user's id, nickname and avatar."""

session_ended: Hook[[str, str | None]] = Hook()
"""With its key, and the key that it carries on under, if any."""

balance_needed: Hook[[int]] = Hook()
"""A decision rests on this user's balance: post whatever they are owed or owe."""

hands_ended: Hook[[list[str]]] = Hook()
"""With the ids of hands whose records have just been closed."""

results_missed: Hook[[list[int]]] = Hook()
"""With the ids of those hands' participants who had fled, or were away from a bean table."""
