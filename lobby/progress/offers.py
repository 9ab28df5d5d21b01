"""Which rewards are on offer and for how many beans: the defaults, under the operator's changes."""

from collections.abc import Mapping
from typing import NamedTuple

from django.db import transaction

from accounts.models import User
from bowang.core import journal
from bowang.core.db import sql
from bowang.core.models import Policy
from games.registry import GAMES
from games.tables.models import GameSetting
from lobby.progress.models import Reward, RewardSetting

USUAL_BEANS: Mapping[str, int] = {Reward.Kind.TASK: 300, Reward.Kind.ACHIEVEMENT: 500, Reward.Kind.TITLE: 500}
MOST_BEANS = 100_000_000
ANY_TITLE = "any"
"""All titles share one setting."""


class Offer(NamedTuple):
    is_on: bool
    beans: int


class Offers:
    """The hall's settings, read once."""

    def __init__(self) -> None:
        self.policy = Policy.current()
        switched_off = {game for (game,) in sql.values_list(GameSetting, "game", offered=False)}
        self.games = [game for game in GAMES if game not in switched_off]
        rows = sql.values_list(RewardSetting, "key", "offered", "beans")
        self._changed = {key: Offer(bool(offered), beans) for key, offered, beans in rows}

    def of(self, kind: str, name: str) -> Offer:
        return self._changed.get(f"{kind}:{name}") or Offer(True, USUAL_BEANS[kind])


@transaction.atomic
def change(*, staff: User, wanted: Mapping[tuple[str, str], Offer]) -> None:
    """By kind and name. What players have already earned keeps its beans."""
    offers = Offers()
    for (kind, name), new in wanted.items():
        if (old := offers.of(kind, name)) != new:
            setting = RewardSetting(key=f"{kind}:{name}", offered=new.is_on, beans=new.beans)
            setting.save()
            changes = {"is_on": [old.is_on, new.is_on], "beans": [old.beans, new.beans]}
            journal.record(staff, "edit", setting, changes=changes)
