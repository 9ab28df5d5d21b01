"""Tell open pages that a club has changed. No message says how: a page asks again, as whoever it is."""

from collections.abc import Iterable

from bowang.core.realtime import push
from lobby.clubs.payloads import ClubFrame


def topic(club_id: int) -> str:
    return f"club.{club_id}"


def changed(club_id: int) -> None:
    """To every socket of the club's own."""
    push.publish(topic(club_id), {"kind": "changed"})


def tell(club_id: int, user_ids: Iterable[int]) -> None:
    """To these players wherever they are in the hall: their membership has changed, or somebody applies."""
    for user_id in user_ids:
        push.notify(user_id, ClubFrame(type="club", club=club_id))
