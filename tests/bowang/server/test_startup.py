import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from bowang.server import startup


def test_a_hall_that_a_newer_release_has_migrated_is_refused(database):
    recorder = MigrationRecorder(connection)
    try:
        recorder.record_applied("a_library_since_dropped", "0001_initial")
        startup.require_hall()
        recorder.record_applied("wallet", "9999_later")
        for start in (startup.migrate, startup.require_hall):
            with pytest.raises(ImproperlyConfigured, match="newer release"):
                start()
    finally:
        recorder.record_unapplied("a_library_since_dropped", "0001_initial")
        recorder.record_unapplied("wallet", "9999_later")
