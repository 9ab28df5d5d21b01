import random

import pytest

from games.rules.chance import Chance
from games.rules.payouts import within_limits


def pay(raw, limits, hub, key=b"seed"):
    return within_limits(raw, limits, hub=hub, chance=Chance(key))


def test_winners_share_what_the_hub_and_the_losers_can_pay():
    assert pay([-900, 1200, 600, -900], [1000, 5000, 5000, 300], hub=0) == (-1000, 867, 433, -300)


def test_losers_pay_only_what_the_hub_may_win():
    assert pay([900, -600, -300], [300, 5000, 5000], hub=0) == (300, -200, -100)


@pytest.mark.parametrize("hub", [0, 1, None])
def test_two_seats_play_for_the_lesser_limit(hub):
    assert pay([9000, -9000], [8000, 3000], hub) == (3000, -3000)
    assert pay([-9000, 9000], [8000, 3000], hub) == (-3000, 3000)


def test_without_a_hub_what_one_winner_cannot_take_goes_to_the_other():
    assert pay([600, 600, -1200], [100, 5000, 500], hub=None) == (100, 400, -500)


def test_without_a_hub_the_excess_goes_back_to_the_losers():
    assert pay([900, -600, -300], [300, 5000, 5000], hub=None) == (300, -200, -100)


def test_the_seed_and_not_the_seat_gets_the_odd_bean():
    shares = {pay([-200, 100, 100], [101, 500, 500], 0, bytes([key])) for key in range(20)}
    assert shares == {(-101, 51, 50), (-101, 50, 51)}


def test_any_result_is_paid_in_balance_and_within_limits():
    rng = random.Random(1)
    for _ in range(3000):
        raw = [rng.randint(-900, 900) for _ in range(rng.randint(1, 5))]
        raw.append(-sum(raw))
        limits = [rng.randint(1, 2000) for _ in raw]
        hub = rng.choice([None, 0])
        paid = pay(raw, limits, hub)
        assert sum(paid) == 0
        assert all(abs(beans) <= limit for beans, limit in zip(paid, limits, strict=True))
        assert all(
            min(0, raw[seat]) <= paid[seat] <= max(0, raw[seat]) for seat in range(len(raw)) if seat != hub
        )
        if all(abs(beans) <= limit for beans, limit in zip(raw, limits, strict=True)):
            assert list(paid) == raw
