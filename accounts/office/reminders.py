"""Link to the backup codes and recovery codes that a member of staff has not saved yet."""

from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import Role, User
from accounts.unsaved import Kind
from bowang.office import links, unsaved_codes
from bowang.office.unsaved_codes import Reminder


def _backup_codes(staff: User, subject: int) -> Reminder:
    return _("Your backup codes"), reverse("backup_codes")


def _recovery_code(staff: User, player: int) -> Reminder | None:
    if player == staff.pk:
        return _("Your recovery code"), reverse("recovery_code", query={"next": links.url("index")})
    if staff.works_in(Role.SUPPORT):
        return f"{_('Recovery code')} · #{player}", links.url("accounts_user_code", player)
    return None


unsaved_codes.KINDS[Kind.BACKUP_CODES] = _backup_codes
unsaved_codes.KINDS[Kind.RECOVERY_CODE] = _recovery_code
