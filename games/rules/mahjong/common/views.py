"""What a seat may see. A tile that it may not see is null."""

from collections.abc import Callable
from functools import lru_cache

from games.rules.contract import Aid, Payload
from games.rules.mahjong.common.melds import Meld, MeldView
from games.rules.mahjong.common.payloads import PlayerView, SharedView, Wait
from games.rules.mahjong.common.readings import Declared, Win
from games.rules.mahjong.common.state import TAKING_TURNS, MahjongState, Phase, Player
from games.rules.mahjong.common.tiles import Tile, without
from games.rules.values import shared_by_viewers


def view(hand: MahjongState, seat: int | None, worth: Callable[[Win], int]) -> SharedView:
    """`worth` gives the fans of a win by this seat."""
    seen = _in_public(hand).copy()
    if seat is not None:
        seen["players"] = seen["players"].copy()
        seen["players"][seat] = player_view(hand.players[seat], revealed=True)
    if seat is None or hand.phase not in (*TAKING_TURNS, Phase.FISHING):
        return seen
    player = hand.players[seat]
    if hand.phase is Phase.PLAY and hand.active == seat and not player.declared:
        if ready := hand.ready_discards:
            in_sight = hand.seen_by(seat)
            seen["ready_discards"] = {
                tile: _hints(player, without(player.concealed, tile), waits, in_sight, worth)
                for tile, waits in ready
            }
    elif waits := hand.waits(player.standing, player.melded):
        seen["waits"] = _hints(player, player.standing, waits, hand.seen_by(seat), worth)
    return seen


def view_without(seen: Payload, aid: Aid) -> Payload:
    """For two seats or four. The hints are the waits, and the counter is how many of each are left."""

    def uncounted(waits: list[Wait]) -> list[Wait]:
        return [wait | {"unseen": None} for wait in waits]

    if aid is Aid.HINTS:
        return {**seen, "waits": [], "ready_discards": {}}
    marked = {tile: uncounted(waits) for tile, waits in seen["ready_discards"].items()}
    return {**seen, "waits": uncounted(seen["waits"]), "ready_discards": marked}


@shared_by_viewers
def _in_public(hand: MahjongState) -> SharedView:
    return {
        "phase": hand.phase,
        "dealer": hand.dealer,
        "active": hand.active,
        "wall": hand.wall.heights(),
        "pool": list(hand.pool),
        "discarders": list(hand.discarders),
        "offered": hand.offered,
        "players": [player_view(player, hand.phase is Phase.OVER) for player in hand.players],
        "waits": [],
        "ready_discards": {},
    }


def player_view(player: Player, revealed: bool) -> PlayerView:
    return {
        "tiles": list(player.standing) if revealed else [None] * (len(player.concealed) - bool(player.drawn)),
        "drawn": [player.drawn if revealed else None] if player.drawn else [],
        "melds": [_meld(meld, revealed) for meld in player.melds] if player.melds else [],
        "flowers": list(player.flowers),
        "declared": player.declared,
    }


def _meld(meld: Meld, revealed: bool) -> MeldView:
    return meld.as_json() if revealed or meld.is_open else {"kind": meld.kind, "tiles": [None] * 4}


def _hints(
    player: Player,
    standing: tuple[Tile, ...],
    waits: tuple[Tile, ...],
    in_sight: tuple[Tile | None, ...],
    worth: Callable[[Win], int],
) -> list[Wait]:
    """Each wait, with the copies that this player has not seen and its fans when won on a discard."""
    wins = _wins(standing, player.melds, waits, len(player.flowers), player.declared)
    return [{"tile": win.tile, "unseen": 4 - in_sight.count(win.tile), "fans": worth(win)} for win in wins]


@lru_cache(maxsize=1024)
def _wins(
    standing: tuple[Tile, ...],
    melds: tuple[Meld, ...],
    waits: tuple[Tile, ...],
    flowers: int,
    declared: Declared | None,
) -> tuple[Win, ...]:
    """The very same objects move after move, which a cache of their scores finds quickest."""
    return tuple(Win(standing, melds, tile, flowers=flowers, declared=declared) for tile in waits)
