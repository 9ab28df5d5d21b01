"""One test must not be able to spoil the next."""

import pytest

from bowang.core.db import database as hall_database
from bowang.core.models import Lease
from bowang.core.realtime import leases


@pytest.fixture
def late_work():
    """Made before `database`, and so checked after it has gone."""
    started = []
    yield started
    assert [work.result(timeout=60) for work in started] == [200]


def test_work_that_outlives_a_test_ends_before_the_database_is_blocked(late_work, database):
    def renew_many():
        with hall_database.borrowed_connection():
            for number in range(200):
                leases.renew(f"node{number}")
            return Lease.objects.count()

    late_work.append(hall_database._threads.submit(renew_many))
