"""What the butler says about a hand's points."""

from games.rules.contract import Json
from games.rules.contract import gettext_noop as _
from games.rules.explaining import Item, Remark


def itemise(result: Json, seat: int) -> list[Item]:
    return [
        Item(Remark(_("Won from a lower card") if amount > 0 else _("Paid to a higher card")), f"{amount:+}")
        for amount in result["details"]["players"][seat]["amounts"]
    ]
