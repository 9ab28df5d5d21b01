import random

import pytest

from games.rules.chance import Chance
from games.rules.contract import Payment
from games.rules.payouts import by_payments, within_limits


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


def pay_each(payments, limits):
    return by_payments([Payment(*each) for each in payments], 1, limits, chance=Chance(b"seed"))


def test_a_short_payer_cuts_only_their_own_payee():
    assert pay_each([(1, 0, 320), (3, 2, 640)], [5000, 5000, 5000, 200]) == (320, -320, 200, -200)


def test_a_winner_at_their_limit_spares_only_their_own_payer():
    assert pay_each([(1, 0, 320), (3, 2, 640)], [5000, 5000, 200, 5000]) == (320, -320, 200, -200)


def test_what_a_player_receives_helps_them_to_pay():
    assert pay_each([(0, 1, 300), (1, 2, 600)], [5000, 100, 5000]) == (-300, -100, 400)


def test_what_one_payee_cannot_take_goes_to_the_payers_other_payee():
    assert pay_each([(2, 0, 640), (2, 1, 640)], [100, 5000, 600]) == (100, 500, -600)


def test_any_payments_are_paid_as_far_as_the_limits_let_them():
    rng = random.Random(1)
    for _ in range(1500):
        payments = [(*rng.sample(range(4), 2), rng.randint(1, 900)) for _ in range(rng.randint(1, 8))]
        limits = [rng.choice([rng.randint(1, 900), 10_000]) for _ in range(4)]
        paid = pay_each(payments, limits)
        assert sum(paid) == 0
        assert all(abs(beans) <= limit for beans, limit in zip(paid, limits, strict=True))
        for seat in range(4):
            gets = sum(points for _, payee, points in payments if payee == seat)
            gives = sum(points for payer, _, points in payments if payer == seat)
            assert -gives <= paid[seat] <= gets
            dealings = {each for *pair, _ in payments if seat in pair for each in pair}
            if all(limits[each] == 10_000 for each in dealings):
                assert paid[seat] == gets - gives
