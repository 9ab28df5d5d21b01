"""What a seat may see. A tile that it may not see is null."""

from games.rules.contract import Json
from games.rules.mahjong.melds import Meld
from games.rules.mahjong.readings import Win
from games.rules.mahjong.shapes import waits
from games.rules.mahjong.tiles import Tile, without
from games.rules.mahjong2.scoring import score, total
from games.rules.mahjong2.state import Hand, Phase, Player
from games.rules.mahjong2.wins import face_up


def view(hand: Hand, seat: int | None) -> Json:
    over = hand.phase is Phase.OVER
    seen: Json = {
        "phase": hand.phase.value,
        "dealer": hand.dealer,
        "active": hand.active,
        "dice": list(hand.dice),
        "wall": hand.wall.heights(),
        "pool": list(hand.pool),
        "offered": hand.offered,
        "players": [_player(player, over or index == seat) for index, player in enumerate(hand.players)],
        "waits": [],
        "ready_discards": {},
    }
    if seat is None or hand.phase in (Phase.FLOWERS, Phase.OVER):
        return seen
    player = hand.players[seat]
    if hand.phase is Phase.PLAY and hand.active == seat and not player.declared:
        seen["ready_discards"] = {
            tile: hints
            for tile in dict.fromkeys(player.concealed)
            if (hints := _hints(hand, player, without(player.concealed, tile)))
        }
    else:
        seen["waits"] = _hints(hand, player, player.standing)
    return seen


def _player(player: Player, revealed: bool) -> Json:
    return {
        "tiles": [tile if revealed else None for tile in player.standing],
        "drawn": [player.drawn if revealed else None] if player.drawn else [],
        "melds": [_meld(meld, revealed) for meld in player.melds],
        "flowers": list(player.flowers),
        "declared": player.declared,
    }


def _meld(meld: Meld, revealed: bool) -> Json:
    return meld.as_json() if revealed or meld.is_open else {"kind": meld.kind.value, "tiles": [None] * 4}


def _hints(hand: Hand, player: Player, standing: tuple[Tile, ...]) -> list[Json]:
    """Each wait, with the copies that this player has not seen and its fans when won on a discard."""
    own_kongs = without(player.melded, *player.open_tiles)
    in_sight = (*face_up(hand), *own_kongs, *player.concealed, hand.offered)
    return [
        {
            "tile": tile,
            "unseen": 4 - in_sight.count(tile),
            "fans": total(
                score(
                    Win(standing, player.melds, tile, flowers=len(player.flowers), declared=player.declared)
                )
            ),
        }
        for tile in waits(standing, player.melded)
    ]
