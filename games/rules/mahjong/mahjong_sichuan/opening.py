"""Between the deal and the first discard: passing three tiles (换三张), and choosing a void suit (定缺)."""

from itertools import combinations

from games.rules.contract import Event, Json, Step
from games.rules.mahjong.common import play
from games.rules.mahjong.common.state import Phase
from games.rules.mahjong.common.tiles import Tile, in_order, within, without
from games.rules.mahjong.four_seats.state import NO_ANSWERS, SEATS
from games.rules.mahjong.mahjong_sichuan.payloads import OwnSwap, tell
from games.rules.mahjong.mahjong_sichuan.state import SUITS, SichuanState
from games.rules.values import changed

PASSED = 3


def choices(hand: SichuanState, seat: int) -> list[Json]:
    """The first is the default: from the shortest suit, and of its tiles the loneliest."""
    tiles = hand.players[seat].concealed
    suits = {suit: [tile for tile in tiles if tile[1] == suit] for suit in SUITS}
    shortest_first = sorted(suits, key=lambda suit: len(suits[suit]))
    if hand.phase is Phase.VOID:
        return [{"type": "void", "suit": suit} for suit in shortest_first]
    company = {tile: tiles.count(tile) + sum(map(tiles.count, within(1, tile))) for tile in tiles}
    return [
        {"type": "exchange", "tiles": list(three)}
        for suit in shortest_first
        for three in sorted(
            dict.fromkeys(combinations(suits[suit], PASSED)),
            key=lambda each: sum(map(company.__getitem__, each)),
        )
    ]


def go_on(hand: SichuanState) -> Step[SichuanState]:
    """Everybody has answered, or nothing has been asked yet."""
    answers = [answer for answer in hand.answers if answer]
    hand = changed(hand, answers=NO_ANSWERS)
    if hand.phase is Phase.DEAL:
        return _ask(hand, Phase.EXCHANGE if hand.options["exchange"] == "on" else Phase.VOID)
    if hand.phase is Phase.EXCHANGE:
        hand, event = _pass_on(hand, [answer["tiles"] for answer in answers])
        return play.then([event], _ask(hand, Phase.VOID))
    voids = [answer["suit"] for answer in answers]
    return play.then([tell({"type": "voids", "suits": voids})], play.start(changed(hand, voids=tuple(voids))))


def _ask(hand: SichuanState, phase: Phase) -> Step[SichuanState]:
    event = tell({"type": "exchange" if phase is Phase.EXCHANGE else "void"})
    return Step(changed(hand, phase=phase, clock=hand.clock + 1), (event,))


def _pass_on(hand: SichuanState, given: list[list[Tile]]) -> tuple[SichuanState, Event]:
    """All pass the same way, by chance: to the next seat, across, or to the seat before."""
    offset = 1 + hand.chance.stream("exchange").below(SEATS - 1)
    told: dict[int, OwnSwap] = {}
    for seat, player in enumerate(hand.players):
        taken = given[(seat - offset) % SEATS]
        concealed = in_order((*without(player.concealed, *given[seat]), *taken))
        hand = hand.with_player(seat, concealed=concealed, drawn=player.drawn and taken[-1])
        told[seat] = {"gave": given[seat], "took": taken}
    return hand, tell({"type": "swap", "offset": offset}, told)
