"""Export and erase a player's part in clubs. Their results stay, under "Deleted player"."""

from django.db.models import Case, Q, When

from accounts.models import User
from games.rules.contract import Json
from lobby.clubs import access, live, members, services
from lobby.clubs.access import Role, Status
from lobby.clubs.models import Club, Correction, Membership, ResultLine, Separation


def export(user: User) -> Json:
    """Nothing about other members, and not whom the organisers keep this one from."""
    joined = Membership.objects.filter(user=user).select_related("club").order_by("pk")
    lines = ResultLine.objects.filter(user=user).select_related("result").order_by("pk")
    corrections = Correction.objects.filter(by=user).select_related("result").order_by("pk")
    return {
        "memberships": [
            {"club": each.club_id, "name": each.club.name, "is_closed": each.club.closed_at is not None}
            | {name: getattr(each, name) for name in ("status", "role", "note", "greeting", "since")}
            for each in joined
        ],
        "results": (
            {"club": each.result.club_id, "card": each.result.card_id, "points": each.points, "won": each.won}
            | {name: getattr(each.result, name) for name in ("game", "day", "is_final", "is_struck")}
            for each in lines.iterator()
        ),
        "corrections": (
            {"club": each.club_id, "card": each.result.card_id}
            | {name: getattr(each, name) for name in ("action", "reason", "at")}
            for each in corrections.iterator()
        ),
    }


def erase(user: User) -> None:
    own = Membership.objects.filter(user=user)
    for club in Club.objects.filter(pk__in=own.values("club")).select_for_update(no_key=True).order_by("pk"):
        was_owner = own.filter(club=club, role=Role.OWNER).exists()
        own.filter(club=club).delete()
        if was_owner and not club.closed_at:
            _pass_on(club)
        live.changed(club.pk)
    Separation.objects.filter(Q(first=user) | Q(second=user)).delete()


def _pass_on(club: Club) -> None:
    """Forty people's seasons must not go with one account. Somebody who can sign in again comes first."""
    is_guest = Case(When(user__username=None, then=1), default=0)
    heirs = access.memberships().filter(club=club, status=Status.MEMBER, user__bot_since=None)
    if heir := heirs.order_by("-user__is_active", is_guest, members.BY_RANK, "since", "pk").first():
        Membership.objects.filter(pk=heir.pk).update(role=Role.OWNER)
        live.tell(club.pk, [heir.user_id])
    else:
        services.shut(club)


EXPORTERS = {"clubs": export}
FIRST_ERASERS = [erase]
