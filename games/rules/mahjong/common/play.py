"""Apply a legal draw, discard, claim or win: each returns the next state and its events."""

from games.rules.contract import Event, Json, Step
from games.rules.mahjong.common.melds import Kind, Meld
from games.rules.mahjong.common.payloads import Claim, tell
from games.rules.mahjong.common.state import H, Phase
from games.rules.mahjong.common.tiles import FLOWERS, Tile, in_order, without
from games.rules.mahjong.common.wins import describe_win
from games.rules.values import changed

_CLAIMS: dict[Kind, Claim] = {Kind.CHOW: "chow", Kind.PUNG: "pung", Kind.KONG: "kong"}


def perform(hand: H, action: Json) -> Step[H]:
    match action["type"]:
        case "discard":
            return _discard(hand, action["tile"])
        case "declare":
            return _declare(hand, action["tile"])
        case "chow":
            return claim(hand, Meld(Kind.CHOW, action["tiles"][0]))
        case "pung":
            return claim(hand, Meld(Kind.PUNG, action["tile"]))
        case "kong":
            return _kong(hand, action["tile"])
        case "win":
            return win(hand)
    # A pass looks to the opponent exactly like having no choice: no event, and then the usual pause.
    return Step(changed(hand, passed=True))


def go_on(hand: H) -> Step[H]:
    """Take the step that needs nobody's choice."""
    hand = changed(hand, passed=False)
    if hand.phase is Phase.PLAY:
        assert hand.player.drawn, "only a locked hand plays by itself, and it has always drawn"
        return _discard(hand, hand.player.drawn)
    assert hand.offered
    if hand.phase is Phase.ROB:
        return _complete_added_kong(hand, hand.offered)
    hand = pool_discard(hand, 1 - hand.active)
    return draw(hand, for_kong=False) if hand.wall else end_drawn(hand)


def pool_discard(hand: H, discarder: int) -> H:
    """Nobody has claimed the discard."""
    assert hand.offered
    pool, discarders = (*hand.pool, hand.offered), (*hand.discarders, discarder)
    return changed(hand, pool=pool, discarders=discarders, offered=None, passed=False)


def start(hand: H) -> Step[H]:
    """The opening is over, and the dealer's clock starts."""
    started = changed(hand, phase=Phase.PLAY, clock=hand.clock + 1)
    return Step(started, (tell({"type": "start", "seat": hand.dealer}),))


def then(events: list[Event], step: Step[H]) -> Step[H]:
    return Step(step.state, (*events, *step.events))


def _take(hand: H, seat: int, *, from_back: bool) -> tuple[H, Event]:
    tile, wall = hand.wall.draw_from_back() if from_back else hand.wall.draw()
    hand = hand.with_player(seat, concealed=in_order((*hand.players[seat].concealed, tile)), drawn=tile)
    event = tell({"type": "draw", "seat": seat, "replacement": from_back}, {seat: {"tile": tile}})
    return changed(hand, wall=wall), event


def replace_flowers(hand: H, seat: int) -> Step[H]:
    events: list[Event] = []
    # Flowers sort last.
    while (flower := hand.players[seat].concealed[-1]) in FLOWERS:
        player = hand.players[seat]
        hand = hand.with_player(
            seat, concealed=player.concealed[:-1], flowers=(*player.flowers, flower), drawn=None
        )
        events.append(tell({"type": "flower", "seat": seat, "tile": flower}))
        if not hand.wall:
            return then(events, end_drawn(hand))
        hand, event = _take(changed(hand, after_kong=False), seat, from_back=True)
        events.append(event)
    return Step(hand, tuple(events))


def replace_opening_flowers(hand: H) -> Step[H]:
    """One seat's at a time, the dealer's first. Then the dealer's clock starts."""
    for seat in hand.seats_from(hand.dealer):
        if any(tile in FLOWERS for tile in hand.players[seat].concealed):
            step = replace_flowers(hand, seat)
            # Only the dealer holds a fourteenth tile.
            return (
                step if seat == hand.dealer else Step(step.state.with_player(seat, drawn=None), step.events)
            )
    return start(hand)


def draw(hand: H, *, for_kong: bool) -> Step[H]:
    hand = hand.with_player(hand.active, draws=hand.player.draws + 1)
    hand, event = _take(changed(hand, phase=Phase.PLAY, after_kong=for_kong), hand.active, from_back=for_kong)
    return then([event], replace_flowers(hand, hand.active))


def _offer(hand: H, tile: Tile, phase: Phase) -> H:
    """Put a tile before the opponent, whose 15 seconds start now."""
    hand = hand.with_player(hand.active, concealed=without(hand.player.concealed, tile), drawn=None)
    return changed(hand, phase=phase, offered=tile, active=1 - hand.active, clock=hand.clock + 1)


def _discard(hand: H, tile: Tile) -> Step[H]:
    event = tell({"type": "discard", "seat": hand.active, "tile": tile})
    hand = hand.with_player(hand.active, discards=hand.player.discards + 1)
    return Step(_offer(hand, tile, Phase.CLAIM), (event,))


def _declare(hand: H, tile: Tile) -> Step[H]:
    first_discard = not hand.player.discards and not hand.player.open_tiles
    hand = hand.with_player(
        hand.active, declared="heavenly" if first_discard and hand.heavenly_ready else "ready"
    )
    return then([tell({"type": "declare", "seat": hand.active})], _discard(hand, tile))


def _lay(hand: H, meld: Meld, from_hand: tuple[Tile, ...]) -> H:
    player = hand.player
    hand = hand.with_player(
        hand.active, concealed=without(player.concealed, *from_hand), melds=(*player.melds, meld), drawn=None
    )
    return changed(hand, phase=Phase.PLAY, offered=None)


def claim(hand: H, meld: Meld) -> Step[H]:
    assert hand.offered
    event = tell({"type": _CLAIMS[meld.kind], "seat": hand.active, "tiles": list(meld.tiles)})
    return Step(_lay(hand, meld, without(meld.tiles, hand.offered)), (event,))


def _kong(hand: H, tile: Tile) -> Step[H]:
    seat = hand.active
    if hand.phase is Phase.CLAIM:
        claimed = claim(hand, Meld(Kind.KONG, tile))
        return then(list(claimed.events), draw(claimed.state, for_kong=True))
    if Meld(Kind.PUNG, tile) in hand.player.melds:
        return Step(_offer(hand, tile, Phase.ROB), (tell({"type": "add_kong", "seat": seat, "tile": tile}),))
    laid = lay_concealed_kong(hand, tile)
    return then(list(laid.events), draw(laid.state, for_kong=True))


def lay_concealed_kong(hand: H, tile: Tile) -> Step[H]:
    meld, seat = Meld(Kind.CONCEALED_KONG, tile), hand.active
    event = tell({"type": "concealed_kong", "seat": seat}, {seat: {"tiles": list(meld.tiles)}})
    return Step(_lay(hand, meld, meld.tiles), (event,))


def add_to_pung(hand: H, tile: Tile) -> H:
    melds = [Meld(Kind.KONG, tile) if meld == Meld(Kind.PUNG, tile) else meld for meld in hand.player.melds]
    return changed(hand.with_player(hand.active, melds=tuple(melds)), offered=None)


def _complete_added_kong(hand: H, tile: Tile) -> Step[H]:
    # The wait for a robber was not the player's to spend, so their clock starts afresh.
    hand = changed(hand, active=1 - hand.active, clock=hand.clock + 1)
    return draw(add_to_pung(hand, tile), for_kong=True)


def win(hand: H) -> Step[H]:
    tile = hand.offered or hand.player.drawn
    assert tile
    won = describe_win(hand, tile)
    event = tell({"type": "win", "seat": hand.active, "tile": tile, "self_drawn": won.self_drawn})
    hand = hand.with_player(hand.active, concealed=in_order((*won.concealed, tile)), drawn=tile)
    return Step(changed(hand, phase=Phase.OVER, offered=None, win=won), (event,))


def end_drawn(hand: H) -> Step[H]:
    return Step(changed(hand, phase=Phase.OVER), (tell({"type": "wall_empty"}),))
