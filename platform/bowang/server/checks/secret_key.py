"""Check that the secret key is the hall's own. Another would sign everybody out, and guests for good.

The database shows which key it was used with: each lease has a fingerprint, and each session is signed.
"""

from django.conf import settings
from django.contrib.auth import get_user_model
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core import signing
from django.core.exceptions import ImproperlyConfigured
from django.db import connection, transaction

from bowang.config import data_folder, environment
from bowang.core.batching import batches
from bowang.core.models import Lease
from bowang.core.realtime import leases

_WAYS_ON = (
    "Put the hall's key back, or bring a backup back with `bowang restore FILE --replace`. "
    "If it is lost, or you mean to change it, run `bowang accept_key`: "
    "everybody is signed out, and guests lose their accounts."
)


def require() -> None:
    """For `serve` and `worker`. A hall that nobody has joined takes whichever key it is given."""
    if complaint := fault():
        raise ImproperlyConfigured(complaint)
    _store_if_lost()


def fault() -> str | None:
    if complaint := loss():
        return complaint
    if _has_players() and not _fits():
        source = "BOWANG_SECRET_KEY" if _is_given() else settings.BOWANG_HOME / data_folder.KEY
        hint = "" if _is_given() else " Is BOWANG_SECRET_KEY set as usual?"
        return f"{source} is not the secret key that this hall has been using.{hint} {_WAYS_ON}"
    return None


def loss() -> str | None:
    if _is_lost() and _has_players():
        path = settings.BOWANG_HOME / data_folder.KEY
        return f"this hall has players, but {path} is missing or damaged. {_WAYS_ON}"
    return None


def accept() -> int:
    """Make the present key the hall's, or a new one if there is none. Returns the sessions ended."""
    _store_if_lost()
    with transaction.atomic():
        sessions = Session.objects.values_list("pk", "session_data").iterator()
        unreadable = [pk for pk, data in sessions if not _opens(data)]
        for some in batches(unreadable):
            Session.objects.filter(pk__in=some).delete()
        Lease.objects.update(key=leases.fingerprint())
    return len(unreadable)


def _is_given() -> bool:
    return bool(environment.text("BOWANG_SECRET_KEY"))


def _is_lost() -> bool:
    return not _is_given() and not data_folder.stored_secret_key(settings.BOWANG_HOME)


def _store_if_lost() -> None:
    if _is_lost():
        data_folder.store_secret_key(settings.BOWANG_HOME, settings.SECRET_KEY)


def _has_players() -> bool:
    users = get_user_model()
    needed = {model._meta.db_table for model in (users, Session, Lease)}
    return needed <= set(connection.introspection.table_names()) and users.objects.exists()


def _fits() -> bool:
    fingerprints = set(Lease.objects.values_list("key", flat=True))
    if leases.fingerprint() in fingerprints:
        return True
    # Among many nodes, the last lease may have been swept away.
    latest = Session.objects.order_by("-expire_date").values_list("session_data", flat=True).first()
    return _opens(latest) if latest else not fingerprints


def _opens(session_data: str) -> bool:
    try:
        signing.loads(session_data, salt=SessionStore().key_salt)
    except signing.BadSignature:
        return False
    return True
