"""Role checks for back-office pages. An admin passes every check, so no list of roles names them."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

from accounts.models import Role, User

SUPPORT, FINANCE, ALL, ADMIN = (Role.SUPPORT,), (Role.FINANCE,), (Role.SUPPORT, Role.FINANCE), ()


def works_in(request: HttpRequest, *roles: Role) -> bool:
    return isinstance(request.user, User) and request.user.works_in(*roles)


def staff(request: HttpRequest, *roles: Role) -> User:
    """The member of staff behind a request, who must be an admin or have one of these roles."""
    if not works_in(request, *roles):
        raise PermissionDenied
    assert isinstance(request.user, User)
    return request.user
