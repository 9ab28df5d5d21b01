import pytest

from tests.support.beans import set_beans
from tests.support.callers import Caller

pytestmark = pytest.mark.usefixtures("clock", "sound_ledger")


def test_a_grant_on_offer_is_claimed_once(guest):
    caller = Caller(guest())
    check_in = {"id": "check_in", "name": "Daily check-in", "amount": 1000}
    assert caller("get", "wallet/grants/") == [check_in]
    assert caller("post", "wallet/grants/check_in/") == check_in
    assert caller.refused("post", "wallet/grants/check_in/") == (409, "not_due")
    assert caller.refused("post", "wallet/grants/hand/") == (404, "not_found")
    assert caller("get", "wallet/grants/") == []
    assert caller("get", "wallet/") == {"balance": 11_000, "held": 0}


def test_the_statement_is_ones_own_in_pages_of_constant_cost(guest, django_assert_max_num_queries):
    user = guest()
    guest()
    for total in range(1, 13):
        set_beans(user, total)
    caller = Caller(user)
    with django_assert_max_num_queries(4):
        first = caller("get", "wallet/statement/", limit=10)
    lines = first["results"] + caller("get", first["next"])["results"]
    assert [line["total_after"] for line in lines] == [*range(12, 0, -1), 10_000]
    assert (lines[0]["amount"], lines[-1]["cause"]) == (1, "welcome")
