"""The only way to fetch a finished hand for somebody. One that they may not see looks like none at all."""

import re
from dataclasses import dataclass
from uuid import UUID

from django.utils.translation import gettext as _

from accounts.models import User
from bowang.core.errors import Refusal
from games.registry import GAMES
from games.rules.contract import Json
from games.rules.listing import Listing
from games.tables.models import HandRecord, Participant


@dataclass(frozen=True)
class Viewing:
    """A finished hand, and whose eyes it is seen through."""

    hand: HandRecord
    seat: int | None
    """None for a spectator's."""
    own: Participant | None = None
    """The viewer's part in it, if they came as one of its players."""

    @property
    def result(self) -> Json:
        assert self.hand.result
        return dict(self.hand.result)

    @property
    def terms(self) -> Json:
        """Only those that a stranger with a link may know."""
        names = ("game", "kind", "seats", "options", "tier", "forfeit_percent")
        return {name: self.hand.terms[name] for name in names}

    @property
    def listing(self) -> Listing:
        return GAMES[self.hand.game].listing

    @property
    def is_own(self) -> bool:
        """The viewer sat in the seat that it is seen from."""
        return self.own is not None and self.own.seat == self.seat

    @property
    def is_sealed(self) -> bool:
        """Some cards stay hidden after the hand."""
        return self.result["seed"] is None

    @property
    def seats(self) -> list[int]:
        """The points of view that may be taken."""
        dealt = [seat for seat, player in enumerate(self.result["players"]) if player]
        return [seat for seat in dealt if seat == self.seat or not self.is_sealed]

    def from_seat(self, wanted: str | None) -> "Viewing":
        if wanted is None:
            return self
        if wanted not in map(str, self.seats):
            raise Refusal("no_such_view", _("This hand cannot be seen from that seat."), status=404)
        return Viewing(self.hand, int(wanted), self.own)


def hand_for(user: object, key: UUID | str, *, as_staff: bool = False) -> Viewing:
    """`key` is the id of a hand that the user played, or the token of a share link, which anybody may use.

    `as_staff` is for the back-office: it opens any finished hand to staff, as a spectator saw it.
    """
    parts = Participant.objects.filter(hand__ended_at__isnull=False, hand__game__in=list(GAMES))
    parts = parts.select_related("hand")
    if isinstance(key, str):
        shared = parts.filter(share__token=key, user__is_active=True)
        if re.fullmatch(r"[0-9a-f]{32}", key) and (part := shared.first()):
            return Viewing(part.hand, part.seat)
    elif isinstance(user, User):
        if as_staff and user.is_staff:
            ended = HandRecord.objects.filter(ended_at__isnull=False, game__in=list(GAMES))
            if hand := ended.filter(pk=key).first():
                return Viewing(hand, None)
        elif part := parts.filter(user=user, hand_id=key).first():
            return Viewing(part.hand, part.seat, part)
    raise Refusal("no_such_hand", _("There is no such hand, or its link has been withdrawn."), status=404)
