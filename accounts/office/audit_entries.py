"""How the audit log words and finds its entries about notes, nicknames and staff."""

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from accounts.models import Renaming, Role
from bowang.core.models import JournalEntry
from bowang.office import audit_search, audit_words


def _nicknames(entry: JournalEntry) -> dict[str, list[str]]:
    names = Renaming.objects.filter(entry=entry).first()
    return {"nickname": [names.old, names.new]} if names else {}


def _renamings(words: str) -> Q:
    renamings = Renaming.objects.filter(Q(old__icontains=words) | Q(new__icontains=words))
    return Q(pk__in=renamings.values("entry"))


audit_words.ACTIONS |= {
    "player.note": _("Wrote a note"),
    "player.rename": _("Changed a nickname"),
    "staff.first_admin": _("Became the first admin"),
    "staff.role": _("Changed a role"),
    "staff.enrol": _("Set up an authenticator"),
    "staff.backup_code": _("Used a backup code"),
    "staff.reset_second_factor": _("Reset an authenticator"),
}
audit_words.DETAILS |= {
    "nickname": _("Nickname"),
    "role": _("Role"),
}
audit_words.VALUES["role"] = lambda role: dict(Role.choices).get(role, role)
audit_words.CHANGES["player.rename"] = _nicknames
audit_search.BY_WORDS.append(_renamings)
