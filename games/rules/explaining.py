"""The types with which a game explains its terms, results and refusals to the butler."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from games.rules.contract import Json


@dataclass(frozen=True)
class Remark:
    """Words for a player, which whoever shows them translates."""

    text: str
    """English, marked with `gettext_noop`, with `%(name)s` for each value."""
    values: Mapping[str, int | str | tuple[str, ...]] = field(default_factory=dict)
    """A tuple is a list of ids from the listing's `terms`. Anything else is shown as it is."""


class Meaning(NamedTuple):
    """A glossary's entry: a fan, a play, a rank of hand or a word of the game."""

    name: str
    """English, marked with `gettext_noop`. It is found by this and by its translations."""
    remarks: Sequence[Remark]
    example: Sequence[Sequence[str | None]] = ()
    """Groups of faces. None lies face down."""
    aliases: Sequence[str] = ()
    """What else players call it, in English or Simplified Chinese."""


class Item(NamedTuple):
    label: Remark
    amount: str = ""


Itemiser = Callable[[Json, int], Sequence[Item]]
"""From a hand's `result` and a seat that played it, to the steps that lead to that seat's points.

The seat's last view is added to the result, as `view`.
"""


class Query(NamedTuple):
    """A player's "why can't I?", with no more than their seat may see."""

    text: str
    """In lower case, half-width and Simplified."""
    selected: Sequence[str] = ()
    """The faces that the client says are selected, unchecked."""
    view: Any = None
    """The game's `View`. None unless they are playing a hand."""
    seat: int = 0
    choices: Any = None
    """Their prompt's `Choices`, if they have one."""


class Attempt(NamedTuple):
    action: Json
    """For the rules to judge, if the seat is prompted. Nothing comes of it."""
    remarks: Sequence[Remark] = ()
    """What can be said without them: what the pieces make, or the rule that applies."""


Reader = Callable[[Query], Attempt | None]
"""None if the query names no move of this game."""


def term(term_id: str) -> Remark:
    """Just the name of one of the listing's `terms`."""
    return Remark("%(name)s", {"name": (term_id,)})
