"""The sidebar. A line is a label, a URL name with any query string, and the roles besides admin."""

from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import Role, User
from bowang.core.models import Policy
from bowang.office import links, unsaved
from bowang.office.access import ADMIN, ALL, FINANCE, SUPPORT, works_in

Line = tuple[StrOrPromise, str, tuple[Role, ...]]

GROUPS: list[tuple[StrOrPromise, list[Line]]] = [
    ("", [(_("Overview"), "index", ALL)]),
    (
        _("People and play"),
        [
            (_("players"), "accounts_user_changelist", ALL),
            (_("tickets"), "lobby_enquiry_changelist", SUPPORT),
            (_("reports"), "lobby_report_changelist", SUPPORT),
            (_("tables"), "tables_head_changelist", SUPPORT),
            (_("hands"), "tables_handrecord_changelist", SUPPORT),
        ],
    ),
    (
        _("Finance"),
        [
            (_("orders"), "wallet_order_changelist", ALL),
            (_("refunds"), "wallet_refund_changelist", ALL),
            (_("adjustments"), "wallet_adjustment_changelist", FINANCE),
            (_("mismatches"), "wallet_mismatch_changelist", ALL),
            (_("packs"), "wallet_pack_changelist", FINANCE),
            (_("top-up codes"), "wallet_codebatch_changelist", FINANCE),
        ],
    ),
    (
        _("Running the hall"),
        [
            (_("Games and tiers"), "tables_gamesetting_changelist", ADMIN),
            (_("announcements"), "lobby_announcement_changelist", SUPPORT),
            (_("hall settings"), "core_policy_changelist", ADMIN),
            (_("Staff"), "accounts_user_changelist?standing=staff", ADMIN),
            (_("audit log"), "core_journalentry_changelist", ADMIN),
        ],
    ),
]


def context(request: HttpRequest) -> dict[str, Any]:
    """For every page."""
    groups = [(title, pages) for title, lines in GROUPS if (pages := _open_to(request, lines))]
    within = [url for _title, pages in groups for _label, url in pages if _is_within(request, url)]
    reminders = unsaved.reminders(request.user) if isinstance(request.user, User) else []
    return {
        "sidebar": groups,
        "sidebar_here": max(within, key=len, default=""),
        "in_maintenance": Policy.current().maintenance,
        "unsaved_codes": [(label, url) for label, url in reminders if url != request.path],
    }


def _open_to(request: HttpRequest, lines: list[Line]) -> list[tuple[StrOrPromise, str]]:
    return [(label, links.url(name)) for label, name, roles in lines if works_in(request, *roles)]


def _is_within(request: HttpRequest, url: str) -> bool:
    path, _mark, query = url.partition("?")
    return request.path.startswith(path) and query in request.GET.urlencode()
