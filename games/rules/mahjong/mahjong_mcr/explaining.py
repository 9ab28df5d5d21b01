"""How the butler explains a payment in competition mahjong."""

from games.rules.contract import Json
from games.rules.contract import gettext_noop as _
from games.rules.explaining import Remark
from games.rules.mahjong.mahjong_mcr.game import BASE


def worth(details: Json, payment: Json) -> list[Remark]:
    if not any(win["by"] == payment["reason"] for win in details["wins"]):
        return []
    values = {"base": BASE, "fans": payment["points"] - BASE, "points": payment["points"]}
    return [Remark(_("Base %(base)s + %(fans)s fan = %(points)s points"), values)]
