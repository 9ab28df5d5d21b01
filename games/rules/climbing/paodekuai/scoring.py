"""What a hand is worth: the cards left, and the bombs."""

from games.rules.climbing.common.tricks import Tricks
from games.rules.climbing.paodekuai.payloads import Debt, Details, Factor
from games.rules.climbing.paodekuai.state import PaoDeKuaiState
from games.rules.contract import Outcome, Payment

BIRD = "Th"
"""红桃10扎鸟."""


def standing_bombs(tricks: Tricks) -> list[int]:
    """For each seat, the bombs that won their trick or ended the hand."""
    winners = [laid for laid, after in zip(tricks.history, tricks.history[1:], strict=False) if after.is_lead]
    if tricks.out or not tricks.top:
        winners += tricks.history[-1:]
    bombers = [laid.seat for laid in winners if laid.play.reading.power]
    return [bombers.count(seat) for seat in range(len(tricks.cards))]


def outcome(hand: PaoDeKuaiState) -> Outcome:
    tricks, seats = hand.tricks, len(hand.tricks.cards)
    [winner], bird = tricks.out, _bird(hand)
    debts = [_debt(hand, seat, is_doubled=bird in (seat, winner)) for seat in range(seats)]
    bombs = standing_bombs(tricks)
    bonuses = [hand.rules.bonus * (seats * own - sum(bombs)) for own in bombs]
    points = [bonus - debt["points"] for bonus, debt in zip(bonuses, debts, strict=True)]
    points[winner] += sum(debt["points"] for debt in debts)
    details: Details = {"winner": winner, "debts": debts, "bombs": bombs, "bonuses": bonuses, "bird": bird}
    payments = [Payment(seat, winner, debt["points"]) for seat, debt in enumerate(debts)]
    payments += [
        Payment(seat, bomber, hand.rules.bonus * count)
        for bomber, count in enumerate(bombs)
        for seat in range(seats)
    ]
    owed = tuple(each for each in payments if each.points and each.payer != each.payee)
    return Outcome(tuple(points), details, carry={"winner": winner}, payments=owed)


def _debt(hand: PaoDeKuaiState, seat: int, *, is_doubled: bool) -> Debt:
    left = len(hand.tricks.cards[seat])
    is_shut_out = all(laid.seat != seat for laid in hand.tricks.history)
    counted = 0 if left == 1 and hand.rules.last_card_is_free else left
    factors: list[Factor] = ["shut_out"] if is_shut_out else []
    if is_doubled and counted:
        factors.append("bird")
    return {"left": left, "factors": factors, "points": counted * 2 ** len(factors)}


def _bird(hand: PaoDeKuaiState) -> int | None:
    """The seat that was dealt the card, where it counts."""
    played = [(laid.seat, laid.play.cards) for laid in hand.tricks.history]
    holders = (seat for seat, cards in (*enumerate(hand.tricks.cards), *played) if BIRD in cards)
    return next(holders, None) if hand.rules.ten_doubles else None
