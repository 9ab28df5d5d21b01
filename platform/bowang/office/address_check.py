"""The page that checks the public address, the proxy and sockets. The admin's browser makes the requests."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from bowang.core.http import public_address
from bowang.core.models import Policy
from bowang.office import sidebar
from bowang.office.access import ADMIN, staff
from bowang.office.base import ReadOnlyAdmin

_TITLE = _("Address check")


def page(admin: ReadOnlyAdmin, request: HttpRequest) -> HttpResponse:
    staff(request)
    address = Policy.current().public_address
    response = admin.show(
        request,
        "office/hall/address_check.html",
        opts=None,
        title=_TITLE,
        address=address,
        ticket=public_address.issue_ticket(),
        is_https_only=bool(settings.BOWANG_TLS_PROXIES),
    )
    if address:
        response.connect_sources = f"{address} wss{address.removeprefix('https')}"  # type: ignore[attr-defined]
    return response


sidebar.HALL.add(35, sidebar.Link(_TITLE, "core_policy_address_check", ADMIN))
