"""The two offers that may come with a draw: a triplet, and rubbing the tile into another (搓牌).

The opponent is told of neither: no event, no new clock, and no change in what they see.
"""

from games.rules.contract import Json, Step
from games.rules.mahjong.common.tiles import KINDS, Tile, in_order, without
from games.rules.mahjong.mahjong2_happy.payloads import SecretEvent, tell
from games.rules.mahjong.mahjong2_happy.state import HappyState, Offer
from games.rules.values import changed

PERCENT = 5
"""Of draws, for each of the two."""


def after_draw(hand: HappyState) -> HappyState:
    offer = _roll(hand) if hand.lucky and not hand.player.declared else None
    if not offer or (hand.active, offer.kind) in hand.had:
        return hand
    return changed(hand, offer=offer, had=hand.had | {(hand.active, offer.kind)})


def _roll(hand: HappyState) -> Offer | None:
    """One roll decides both, so they never come on the same turn."""
    stream = hand.chance.stream(f"luck/{hand.active}/{hand.player.draws}")
    roll = stream.below(100)
    if roll < PERCENT:
        return Offer("rub")
    if roll < 2 * PERCENT and len(hand.player.concealed) >= 3:
        kinds = [kind for kind in KINDS if _stock(hand).count(kind) >= 3]
        return Offer("triplet", kinds[stream.below(len(kinds))]) if kinds else None
    return None


def rubs(hand: HappyState) -> list[Json]:
    """Only what the player can see narrows this: a list of what is left would show the opponent's hand."""
    return [{"type": "rub", "tile": kind} for kind in KINDS if hand.unseen(hand.active, kind)]


def decline(hand: HappyState) -> Step[HappyState]:
    return _closed(hand, {"type": "declined"})


def take_triplet(hand: HappyState, given: tuple[Tile, ...]) -> Step[HappyState]:
    assert hand.offer
    assert hand.offer.tile
    return _trade(hand, given, hand.offer.tile)


def rub(hand: HappyState, kind: Tile) -> Step[HappyState]:
    assert hand.player.drawn
    if kind not in _stock(hand):
        return _closed(hand, {"type": "none_left"})
    return _trade(hand.with_player(hand.active, drawn=kind), (hand.player.drawn,), kind)


def _stock(hand: HappyState) -> tuple[Tile, ...]:
    """The tiles that are neither held nor discarded, in the order in which a kind is looked for."""
    return hand.reserve + hand.wall.tiles


def _trade(hand: HappyState, given: tuple[Tile, ...], kind: Tile) -> Step[HappyState]:
    """Each tile given takes the place of one taken, so the wall keeps its length."""
    stock, player = list(_stock(hand)), hand.player
    places = [place for place, tile in enumerate(stock) if tile == kind]
    for place, tile in zip(places, given, strict=False):
        stock[place] = tile
    taken = (kind,) * len(given)
    kept = without(player.concealed, *given)
    hand = changed(
        hand.with_player(
            hand.active,
            concealed=in_order(kept + taken),
            drawn=player.drawn if player.drawn in kept else kind,
        ),
        reserve=tuple(stock[: len(hand.reserve)]),
        wall=changed(hand.wall, tiles=tuple(stock[len(hand.reserve) :])),
        swapped=hand.swapped | {hand.active},
    )
    return _closed(hand, {"type": "swap", "gave": list(given), "took": list(taken)})


def _closed(hand: HappyState, told: SecretEvent) -> Step[HappyState]:
    return Step(changed(hand, offer=None), (tell(private={hand.active: told}),))
