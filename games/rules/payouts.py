"""Settling within balances: nobody wins or loses more than their limit."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from games.rules.chance import Chance
from games.rules.contract import Payment

_Flows = Counter[tuple[int, int]]
"""Beans, by payer and payee."""


def within_limits(
    raw: Sequence[int], limits: Sequence[int], *, hub: int | None, chance: Chance
) -> tuple[int, ...]:
    """Cut results, which sum to zero, so that they still do and each stays within its seat's limit."""
    others = [seat for seat in range(len(raw)) if seat != hub]
    losses = {seat: min(-raw[seat], limits[seat]) for seat in others if raw[seat] < 0}
    gains = {seat: min(raw[seat], limits[seat]) for seat in others if raw[seat] > 0}
    won, lost = sum(gains.values()), sum(losses.values())
    reserve = 0 if hub is None else limits[hub]
    tie_order = chance.stream("payout").shuffled(range(len(raw)))

    if won - lost > reserve:
        if hub is None:
            gains = _share_up_to(lost, {seat: raw[seat] for seat in gains}, gains, tie_order)
        else:
            gains = _share(reserve + lost, gains, tie_order)
    elif lost - won > reserve:
        losses = _share(reserve + won, losses, tie_order)

    paid = [gains.get(seat, 0) - losses.get(seat, 0) for seat in range(len(raw))]
    if hub is not None:
        paid[hub] = -sum(paid)
    return tuple(paid)


def by_payments(
    payments: Iterable[Payment], base: int, limits: Sequence[int], *, chance: Chance
) -> tuple[int, ...]:
    """Each seat's beans, when a seat's limit cuts only the payments that it makes or receives."""
    gross: _Flows = Counter()
    for each in payments:
        gross[each.payer, each.payee] += each.points * base
        gross[each.payee, each.payer] -= each.points * base
    owed = +gross
    paid = owed.copy()
    seats = chance.stream("payout").shuffled(range(len(limits)))

    # A payee who is paid less may be short in turn, and a payer who pays less may win too much.
    while short := [seat for seat in seats if _net(paid, seat) < -limits[seat]]:
        _cut(paid, [pair for pair in paid if pair[0] == short[0]], -limits[short[0]] - _net(paid, short[0]))
    while full := [seat for seat in seats if _net(paid, seat) > limits[seat]]:
        _cut(paid, [pair for pair in paid if pair[1] == full[0]], _net(paid, full[0]) - limits[full[0]])
    while any(_pay_more(paid, owed, payer, limits, seats) for payer in seats):
        pass
    return tuple(_net(paid, seat) for seat in range(len(limits)))


def _net(flows: _Flows, seat: int) -> int:
    return sum(beans * ((payee == seat) - (payer == seat)) for (payer, payee), beans in flows.items())


def _cut(paid: _Flows, pairs: Sequence[tuple[int, int]], excess: int) -> None:
    """In proportion, rounding down."""
    whole = sum(paid[pair] for pair in pairs)
    for pair in pairs:
        paid[pair] = paid[pair] * (whole - excess) // whole


def _pay_more(paid: _Flows, owed: _Flows, payer: int, limits: Sequence[int], seats: Sequence[int]) -> bool:
    """What one payee could not take, and what rounding left over, goes to the payer's other payees."""
    unpaid = {seat: owed[payer, seat] - paid[payer, seat] for seat in seats}
    room = {seat: min(unpaid[seat], limits[seat] - _net(paid, seat)) for seat in seats}
    total = min(limits[payer] + _net(paid, payer), sum(room.values()))
    if total:
        weights = {seat: unpaid[seat] for seat in seats if room[seat]}
        for seat, beans in _share_up_to(total, weights, room, seats).items():
            paid[payer, seat] += beans
    return bool(total)


def _share(total: int, weights: Mapping[int, int], tie_order: Sequence[int]) -> dict[int, int]:
    """Split in proportion, largest remainder first."""
    whole = sum(weights.values())
    shares = {seat: total * weight // whole for seat, weight in weights.items()}
    ranked = sorted(weights, key=lambda seat: (-(total * weights[seat] % whole), tie_order.index(seat)))
    for seat in ranked[: total - sum(shares.values())]:
        shares[seat] += 1
    return shares


def _share_up_to(
    total: int, weights: Mapping[int, int], ceilings: Mapping[int, int], tie_order: Sequence[int]
) -> dict[int, int]:
    """Split in proportion; what a seat cannot take goes to the others."""
    shares = _share(total, weights, tie_order)
    full = {seat: ceilings[seat] for seat in weights if shares[seat] > ceilings[seat]}
    if not full:
        return shares
    rest = {seat: weight for seat, weight in weights.items() if seat not in full}
    return full | _share_up_to(total - sum(full.values()), rest, ceilings, tie_order)
