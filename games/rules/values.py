"""Copying frozen dataclasses on the path of a move."""

from typing import Any, TypeVar

Value = TypeVar("Value")


def changed(value: Value, /, **changes: Any) -> Value:
    """`dataclasses.replace` for a class with plain fields, without the cost of calling `__init__`."""
    copy = object.__new__(type(value))
    object.__setattr__(copy, "__dict__", value.__dict__ | changes)
    return copy
