"""A fast copy and a one-entry cache for frozen dataclasses, used on every move."""

from collections.abc import Callable
from typing import Any, TypeVar

Value = TypeVar("Value")
Result = TypeVar("Result")

_blank, _set = object.__new__, object.__setattr__


def changed(value: Value, /, **changes: Any) -> Value:
    """`dataclasses.replace` for a class with plain fields, without the cost of calling `__init__`."""
    copy = _blank(type(value))
    _set(copy, "__dict__", value.__dict__ | changes)
    return copy


def shared_by_viewers(work_out: Callable[[Value], Result]) -> Callable[[Value], Result]:
    """Remembers the latest state's result, as its viewers ask one after another. Nobody may change it."""
    latest: tuple[Value, Result] | None = None

    def recall(state: Value) -> Result:
        nonlocal latest
        if not (known := latest) or known[0] is not state:
            known = latest = state, work_out(state)
        return known[1]

    return recall
