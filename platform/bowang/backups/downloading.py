"""Make a new backup for an admin to take away, always encrypted. The back-office calls this."""

from functools import partial

from django.contrib.auth.base_user import AbstractBaseUser
from django.http import StreamingHttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _
from filelock import Timeout

from bowang.backups import encryption, folder
from bowang.backups.child import Child, Failed
from bowang.core import clock, journal
from bowang.core.db import database, maintenance
from bowang.core.errors import Refusal
from bowang.core.http import downloads
from bowang.core.limits import Limit

SHORTEST_PASSPHRASE = 10
DOWNLOADS = Limit("backup-downloads", most=5, seconds=3600)


def download(*, staff: AbstractBaseUser, passphrase: str) -> StreamingHttpResponse:
    """A new one, since the daily files may be on another node."""
    if len(encryption.plain(passphrase)) < SHORTEST_PASSPHRASE:
        message = _("Use at least %(count)s characters.") % {"count": SHORTEST_PASSPHRASE}
        raise Refusal("invalid", message)
    DOWNLOADS.spend(staff.pk)
    name = f"{timezone.localtime(clock.now()):%Y-%m-%d-%H%M}.bowang.age"
    try:
        with folder.workspace("download", wait=False) as scratch:
            folder.require_room(2 * maintenance.size())
            database.hand_back()
            Child().save(file := scratch / name, passphrase=passphrase)
            journal.record(staff, "backup.download", None)
            with file.open("rb") as stream:
                pieces = iter(partial(stream.read, 2**20), b"")
                return downloads.spooled(pieces, name=name, media_type="application/octet-stream")
    except Timeout:
        raise Refusal("busy", _("Another download is being prepared. Try again in a minute.")) from None
    except (Failed, folder.NoRoom, OSError) as error:
        raise Refusal("busy", f"{_('The backup could not be made.')} ({error})") from None
