"""Links to the codes that a member of staff has made and not yet saved. Every page shows them."""

from django.urls import reverse
from django.utils.translation import gettext as _

from accounts import unsaved
from accounts.models import Role, User
from accounts.unsaved import Kind
from bowang.office import links
from wallet.models import CodeBatch


def reminders(staff: User) -> list[tuple[str, str]]:
    """Each is a label and a URL."""
    found = []
    for kind, subject in unsaved.of(staff).values_list("kind", "subject"):
        if kind == Kind.BACKUP_CODES:
            found.append((_("Your backup codes"), reverse("backup_codes")))
        elif kind == Kind.RECOVERY_CODE and subject == staff.pk:
            url = reverse("recovery_code", query={"next": links.url("index")})
            found.append((_("Your recovery code"), url))
        elif kind == Kind.RECOVERY_CODE and staff.works_in(Role.SUPPORT):
            found.append((f"{_('Recovery code')} · #{subject}", links.url("accounts_user_code", subject)))
        elif kind == Kind.TOP_UP_CODES and staff.works_in(Role.FINANCE):
            label = f"{_('Top-up code')} · {CodeBatch.objects.get(pk=subject)}"
            found.append((label, links.url("wallet_codebatch_codes", subject)))
    return found
