"""The base class of board games' coaches. It names answers to requests; each game explains moves."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from games.bots.contract import Coach, Decision, Remark
from games.bots.regret import scaled
from games.rules.contract import Json
from games.rules.contract import gettext_noop as _


class BoardCoach(Coach):
    @abstractmethod
    def name_move(self, view: Any, move: str) -> Remark: ...

    @abstractmethod
    def facts_of_move(self, decision: Decision, move: str) -> Sequence[Remark]: ...

    @abstractmethod
    def prospects(self, decision: Decision, move: str) -> float:
        """After this move: -1 is lost, and 1 is won."""

    def name(self, decision: Decision, action: Json) -> Remark:
        if action["type"] == "move":
            return self.name_move(decision.view, action["move"])
        return Remark(_("Accept") if action["type"] == "accept" else _("Decline"))

    def facts(self, decision: Decision, action: Json) -> Sequence[Remark]:
        return self.facts_of_move(decision, action["move"]) if action["type"] == "move" else []

    def regret(self, decision: Decision, played: Json, advised: Json) -> float:
        if played == advised or not played["type"] == advised["type"] == "move":
            return 0
        lost = self.prospects(decision, advised["move"]) - self.prospects(decision, played["move"])
        return scaled(lost)
