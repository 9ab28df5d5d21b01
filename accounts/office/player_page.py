"""What a feature may add to the list of players and to a player's page. `players` shows them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from django import forms
from django.db.models import Expression, QuerySet, Subquery
from django_stubs_ext import StrOrPromise

from accounts.models import Role, User
from bowang.office.registry import Registry


class Column(NamedTuple):
    """A column of the list."""

    show: Callable[[Any], str]
    """An `admin.display` function of a player who has the annotations."""
    annotations: dict[str, Expression | Subquery]


class Filter(NamedTuple):
    """A choice of the list's filter by status."""

    name: str
    label: StrOrPromise
    narrow: Callable[[QuerySet[User]], QuerySet[User]]


class Fact(NamedTuple):
    """A line of the card at the top of the page."""

    label: StrOrPromise
    value: StrOrPromise
    is_warning: bool = False


@dataclass(frozen=True)
class Action:
    """A button: who may press it, what it asks, and the service that it calls."""

    name: str
    """Part of its address."""
    title: StrOrPromise
    roles: tuple[Role, ...]
    do: Callable[..., object]
    """Called with `staff`, `player` and the form's fields."""
    form: type[forms.Form] = forms.Form
    advice: StrOrPromise = ""
    offered: Callable[[User, User], object] = lambda staff, player: True
    """Only hides the button. The service decides."""
    initial: Callable[[User], dict[str, Any]] = lambda player: {}


COLUMNS: Registry[Column] = Registry()
FILTERS: Registry[Filter] = Registry()
FACTS: Registry[Callable[[User], Iterable[Fact]]] = Registry()
ACTIONS: Registry[Action] = Registry()


def within_reach(staff: User, player: User) -> bool:
    """Nobody acts on a deleted account, and only an admin acts on staff."""
    return not player.deleted_at and (staff.works_in() or not player.is_staff)
