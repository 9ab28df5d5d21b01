"""The context of a question: the page it was asked on, and the player's own table, hand or order there."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from uuid import UUID

from django.urls import Resolver404, resolve

from accounts.models import User
from bowang.core.errors import Refusal
from games.registry import GAMES
from games.tables import access
from games.tables.engine.state import Table
from games.tables.models import Participant
from games.tables.replays import history
from games.tables.replays.hand_access import hand_for
from wallet.models import Order
from wallet.recharge import shop


@dataclass(frozen=True)
class Scene:
    user: User | None
    path: str = ""
    chosen_hand: UUID | None = None
    """One that the player tapped, in place of the page's."""

    @cached_property
    def _arguments(self) -> dict[str, Any] | None:
        with suppress(Resolver404):
            return resolve(self.path).kwargs
        return None

    def _argument(self, name: str) -> Any:
        return (self._arguments or {}).get(name)

    @property
    def page(self) -> str:
        """Empty unless it is one of the hall's."""
        return "" if self._arguments is None or "token" in self._arguments else self.path

    @cached_property
    def table(self) -> Table | None:
        """The one that they sit at, whichever page this is."""
        return access.table_of(self.user) if self.user else None

    @property
    def is_table_page(self) -> bool:
        return self._argument("table_id") is not None

    @property
    def is_puzzle_page(self) -> bool:
        return self._argument("rung") is not None

    @property
    def is_at_own_table(self) -> bool:
        return (
            self.is_table_page and self.table is not None and self.table.id == str(self._argument("table_id"))
        )

    @cached_property
    def part(self) -> Participant | None:
        """Theirs in the finished hand whose page this is."""
        if isinstance(key := self.chosen_hand or self._argument("key"), UUID):
            with suppress(Refusal):
                return hand_for(self.user, key).own
        return None

    @cached_property
    def last_part_here(self) -> Participant | None:
        """Theirs in the last hand that they finished at the table whose page this is."""
        if not self.user or not self.is_table_page:
            return None
        return history.played_by(self.user).filter(hand__table=self._argument("table_id")).last()

    @cached_property
    def order(self) -> Order | None:
        if self.user and (number := self._argument("number")):
            with suppress(Refusal):
                return shop.order_for(self.user, number)
        return None

    @property
    def game(self) -> str | None:
        if self.table and self.is_at_own_table:
            return self.table.terms.game
        if self.part:
            return self.part.hand.game
        return game if (game := self._argument("game")) in GAMES else None
