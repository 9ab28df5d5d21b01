"""The exceptions that mean an outage rather than a bug, and the refusal that players then get."""

from django.db import InterfaceError, OperationalError
from django.utils.translation import gettext as _
from redis import RedisError

from bowang.core.errors import Refusal

ERRORS = (OperationalError, InterfaceError, RedisError)


def busy() -> Refusal:
    return Refusal("busy", _("The hall cannot do that just now. Please try again in a moment."), status=503)
