"""Rebuild the part of the deck that one viewer can prove, to verify a finished hand."""

from collections.abc import Sequence

from games.rules.betting.holdem import commitments
from games.rules.cards import DECK, Card
from games.rules.contract import Illegal, Json, gettext_noop


def deck_and_salts(seen: Sequence[Json]) -> tuple[list[Card], tuple[str, ...]]:
    """Each card that was opened lies in its place, and the rest of the pack fills the gaps."""
    dealt, last = seen[0]["events"][0], seen[-1]["view"]
    cards = {each["position"]: each["card"] for each in last["openings"]}
    salts = {each["position"]: each["salt"] for each in last["openings"]}
    if any(commitments.seal(salts[at], card) != dealt["commitments"][at] for at, card in cards.items()):
        raise Illegal("broken_seal", gettext_noop("A card does not match the commitment published for it."))
    if len(set(cards.values()) & set(DECK)) != len(cards):
        raise Illegal("not_a_deck", gettext_noop("The cards that were opened do not come from one deck."))
    if _face_up(dealt["order"], last) != cards:
        raise Illegal("not_opened", gettext_noop("The cards shown are not the cards that were opened."))
    others = (card for card in DECK if card not in cards.values())
    places = range(len(DECK))
    return [cards.get(at) or next(others) for at in places], tuple(salts.get(at, "") for at in places)


def was_mucked(seen: Sequence[Json]) -> bool:
    """Whether a hand went unshown at the showdown, for being beaten. Only its cards could prove that."""
    last = seen[-1]
    return any(
        event["type"] == "muck" and not last["view"]["players"][event["seat"]]["hand"]
        for event in last["events"]
    )


def _face_up(order: list[int], view: Json) -> dict[int, Card]:
    cards = dict(enumerate(view["board"], start=2 * len(order)))
    for place, seat in enumerate(order):
        if held := view["players"][seat]["hand"]:
            cards[place], cards[place + len(order)] = held["cards"]
    return cards
