"""Settling within balances: nobody wins or loses more than their limit."""

from collections.abc import Mapping, Sequence

from games.rules.chance import Chance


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
