"""File and close reports about players. The evidence is the server's own."""

from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import refusals
from accounts.access import player
from accounts.models import User
from bowang.core import clock, journal, text
from bowang.core.errors import Refusal
from bowang.core.limits import Limit
from games.rules.contract import Json
from games.tables import access
from games.tables.live import chat
from games.tables.models import Participant, SeatClaim
from lobby.moderation.models import Report

LONGEST_NOTE = 200
QUOTED_LINES = 30
REPORTS = Limit("reports", most=10, seconds=3600)


def file(*, user: User, player_id: int, reason: str, note: str = "", table_id: UUID | None = None) -> Report:
    if player_id == user.pk:
        raise refusals.yourself()
    REPORTS.spend(user.pk)
    reported = _met_at(table_id, user, player_id) if table_id else player(player_id)
    details = {"nickname": reported.nickname, "note": text.one_line(note), "created_at": clock.now()}
    report, is_new = Report.objects.get_or_create(
        reporter=user,
        reported=reported,
        reason=reason,
        table_id=table_id,
        state=Report.State.OPEN,
        defaults=details | (_evidence(reported, table_id) if table_id else {}),
    )
    if not is_new:
        raise Refusal("already_reported", _("You have already reported this."), status=409)
    return report


@transaction.atomic
def close(*, staff: User, report: Report, resolution: str) -> None:
    closing = {"closed_at": clock.now(), "closed_by": staff, "resolution": resolution}
    if not Report.objects.filter(pk=report.pk, state=Report.State.OPEN).update(
        state=Report.State.CLOSED, **closing
    ):
        raise Refusal("already_closed", _("This report is already closed."), status=409)
    journal.record(staff, "report.close", report, player=report.reported_id, resolution=resolution)


def export(user: User) -> list[Json]:
    """The reports that this player made. Those about them would give their authors away."""
    return [
        {
            "player": report.reported_id,
            "reason": report.reason,
            "note": report.note,
            "created_at": report.created_at.isoformat(),
            "state": report.state,
        }
        for report in Report.objects.filter(reporter=user).order_by("pk")
    ]


def erase(user: User) -> None:
    """The player's words go. The rest stays, as a case against somebody else may rest on it."""
    Report.objects.filter(reporter=user).update(note="")
    Report.objects.filter(reported=user).update(nickname="", chat=[])


def _met_at(table_id: UUID, user: User, player_id: int) -> User:
    is_witness = _has_sat(user.pk, table_id) or access.table_for(user, table_id, or_watching=True)
    if not is_witness or not _has_sat(player_id, table_id):
        raise refusals.no_such_player()
    return User.objects.get(pk=player_id)


def _has_sat(user_id: int, table_id: UUID) -> bool:
    return (
        SeatClaim.objects.filter(user=user_id, table=table_id).exists()
        or Participant.objects.filter(user=user_id, hand__table=table_id).exists()
        or chat.remarks(user_id, table_id).exists()
    )


def _evidence(reported: User, table_id: UUID) -> Json:
    played = Participant.objects.filter(user=reported, hand__table=table_id).last()
    latest = list(chat.remarks(reported.pk, table_id).reverse()[:QUOTED_LINES])
    return {
        "hand_id": played and played.hand_id,
        "chat": [{"text": each.text, "said_at": each.said_at.isoformat()} for each in reversed(latest)],
    }
