"""Record, export and erase a player's sign-ins, staff notes and renamings."""

from datetime import timedelta

from django.db import transaction
from django.http import HttpRequest

from accounts import staffing
from accounts.models import Renaming, Role, SignIn, StaffNote, User
from bowang.core import clock, journal
from bowang.core.http.addresses import client_address

SIGN_INS_KEPT_FOR = timedelta(days=90)


def signed_in(request: HttpRequest, user: User, way: SignIn.Way) -> None:
    SignIn.objects.create(user=user, at=clock.now(), way=way, address=client_address(request))


def prune_sign_ins() -> None:
    SignIn.objects.filter(at__lt=clock.now() - SIGN_INS_KEPT_FOR).delete()


@transaction.atomic
def add_note(*, staff: User, player: User, text: str) -> None:
    player = staffing.take_in_hand(staff, player, Role.SUPPORT, Role.FINANCE)
    StaffNote.objects.create(user=player, author=staff, at=clock.now(), text=text)
    journal.record(staff, "player.note", player, player=player.pk)


def export(user: User) -> dict[str, object]:
    return {
        "sign_ins": SignIn.objects.filter(user=user).order_by("pk").values("at", "way", "address").iterator(),
        "staff_notes": StaffNote.objects.filter(user=user).order_by("pk").values("at", "text").iterator(),
        "renamings": Renaming.objects.filter(user=user).order_by("pk").values("old", "new").iterator(),
    }


def erase(user: User) -> None:
    SignIn.objects.filter(user=user).delete()
    StaffNote.objects.filter(user=user).delete()
    Renaming.objects.filter(user=user).delete()
