"""进贡 and 还贡: before the first lead, the last hand's losers pay its winners and get a low card back."""

from games.rules.cards import BIG_JOKER, Card
from games.rules.climbing.common.payloads import ListedChoices
from games.rules.climbing.common.plays import named_cards, remove
from games.rules.climbing.guandan.payloads import tell
from games.rules.climbing.guandan.ranks import HEIGHT, in_order, wild_card
from games.rules.climbing.guandan.state import GuandanState, Phase, Tribute
from games.rules.contract import Event, Illegal, Move, Prompt, Step
from games.rules.contract import gettext_noop as _
from games.rules.values import changed

_RETURNABLE = "23456789T"
RULES = {
    Phase.TRIBUTE: _("Tribute is your highest card, other than a wild card."),
    Phase.RETURN: _(
        "Return one card of 10 or lower, and not of the level rank. With none, return your lowest."
    ),
}


def begin(hand: GuandanState) -> Step[GuandanState]:
    out = hand.standing.out
    payers = tuple(seat for seat in range(4) if seat not in out) if out and hand.rules.has_tribute else ()
    if not payers:
        return _start(hand)
    if sum(hand.tricks.cards[seat].count(BIG_JOKER) for seat in payers) == 2:
        return _start(changed(hand, resisted=payers), tell({"type": "resisted", "seats": list(payers)}))
    owing = changed(hand, phase=Phase.TRIBUTE, tributes=tuple(map(Tribute, payers)), clock=hand.clock + 1)
    return Step(owing, (tell({"type": "owed", "seats": list(payers)}),))


def prompts(hand: GuandanState) -> dict[int, Prompt]:
    if hand.phase is Phase.TRIBUTE:
        seats = [each.payer for each in hand.tributes if not each.card]
    else:
        seats = [each.receiver for each in hand.tributes if each.receiver is not None and not each.returned]
    offers: dict[int, ListedChoices] = {
        seat: {"actions": [{"type": str(hand.phase), "cards": [card]} for card in _choices(hand, seat)]}
        for seat in seats
    }
    return {seat: Prompt(choices["actions"][0], choices) for seat, choices in offers.items()}


def _choices(hand: GuandanState, seat: int) -> list[Card]:
    faces = list(dict.fromkeys(hand.tricks.cards[seat]))
    if hand.phase is Phase.TRIBUTE:
        plain = [card for card in faces if card != wild_card(hand.level)]
        return [card for card in plain if card[0] == plain[-1][0]]
    low = [card for card in faces if card[0] in _RETURNABLE and card[0] != hand.level]
    return low or [card for card in faces if card[0] == faces[0][0]]


def give(hand: GuandanState, move: Move) -> Step[GuandanState]:
    seat, held = move.seat, hand.tricks.cards[move.seat]
    cards = named_cards(move.action, held)
    if len(cards) != 1 or cards[0] not in _choices(hand, seat):
        raise Illegal(f"wrong_{hand.phase}", RULES[hand.phase])
    is_paying = hand.phase is Phase.TRIBUTE
    event = tell({"type": "tribute" if is_paying else "return", "seat": seat, "card": cards[0]})
    hand = changed(hand, tricks=hand.tricks.holding(seat, remove(held, cards)))
    return (_pay if is_paying else _return)(hand, seat, cards[0], event)


def _pay(hand: GuandanState, seat: int, card: Card, event: Event) -> Step[GuandanState]:
    tributes = [each._replace(card=card) if each.payer == seat else each for each in hand.tributes]
    paid = {each.payer: each.card for each in tributes if each.card}
    if len(paid) < len(tributes):
        return Step(changed(hand, tributes=tuple(tributes)), (event,))
    out, height = hand.standing.out, HEIGHT[hand.level]
    # The higher card goes to the first out, and its payer leads. A tie falls to the seat after the first.
    payers = sorted(paid, key=lambda payer: (-height[paid[payer][0]], (payer - out[0]) % 4))
    tributes = []
    for payer, receiver in zip(payers, out, strict=False):
        tributes.append(Tribute(payer, paid[payer], receiver))
        hand = _receive(hand, receiver, paid[payer])
    tricks = changed(hand.tricks, active=payers[0])
    hand = changed(hand, tricks=tricks, tributes=tuple(tributes), phase=Phase.RETURN, clock=hand.clock + 1)
    return Step(hand, (event,))


def _return(hand: GuandanState, seat: int, card: Card, event: Event) -> Step[GuandanState]:
    [payer] = (each.payer for each in hand.tributes if each.receiver == seat)
    tributes = tuple(each._replace(returned=card) if each.payer == payer else each for each in hand.tributes)
    hand = changed(_receive(hand, payer, card), tributes=tributes)
    return _start(hand, event) if all(each.returned for each in tributes) else Step(hand, (event,))


def _receive(hand: GuandanState, seat: int, card: Card) -> GuandanState:
    cards = in_order((*hand.tricks.cards[seat], card), hand.level)
    return changed(hand, tricks=hand.tricks.holding(seat, cards))


def _start(hand: GuandanState, *events: Event) -> Step[GuandanState]:
    start = tell({"type": "start", "seat": hand.tricks.active})
    return Step(changed(hand, phase=Phase.PLAY, clock=hand.clock + 1), (*events, start))
