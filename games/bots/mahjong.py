"""Taking turns at mahjong for a quick ready hand."""

from collections import Counter
from collections.abc import Callable, Sequence

from games.rules.contract import Json
from games.rules.mahjong.tiles import HONOURS, KINDS, Tile, within, without

Distance = Callable[[Sequence[Tile]], int]

_LIVE_WAITS_TO_DECLARE = 3


def take_turn(view: Json, seat: int, choices: Json, distance: Distance, unseen: Counter[Tile]) -> Json:
    by_type: dict[str, list[Json]] = {}
    for action in choices["actions"]:
        by_type.setdefault(action["type"], []).append(action)
    if "win" in by_type:
        return by_type["win"][0]

    tiles = own_tiles(view, seat)
    now = distance(tiles)
    for kong in by_type.get("kong", []):
        if distance([tile for tile in tiles if tile != kong["tile"]]) <= max(now, 0):
            return kong

    def after(claim: Json) -> int:
        offered = view["offered"]
        return distance(without(tiles, *without(claim.get("tiles", [offered] * 3), offered)))

    claims = by_type.get("pung", []) + by_type.get("chow", [])
    if claims and after(best := min(claims, key=after)) < now:
        return best
    if "pass" in by_type:
        return by_type["pass"][0]

    tile = _best_discard(tiles, distance, unseen)
    declare = {"type": "declare", "tile": tile}
    live_waits = sum(wait["unseen"] for wait in view["ready_discards"].get(tile, []))
    if declare in choices["actions"] and live_waits >= _LIVE_WAITS_TO_DECLARE:
        return declare
    return {"type": "discard", "tile": tile}


def own_tiles(view: Json, seat: int) -> list[Tile]:
    return [*view["players"][seat]["tiles"], *view["players"][seat]["drawn"]]


def unseen_tiles(view: Json) -> Counter[Tile]:
    unseen = Counter(KINDS * 4)
    unseen.subtract(view["pool"])
    for player in view["players"]:
        melded = [tile for meld in player["melds"] for tile in meld["tiles"]]
        unseen.subtract(tile for tile in player["tiles"] + player["drawn"] + melded if tile)
    return unseen


def _best_discard(tiles: Sequence[Tile], distance: Distance, unseen: Counter[Tile]) -> Tile:
    """Nearest to ready, then the most tiles that help, then shedding honours."""
    distances = {tile: distance(without(tiles, tile)) for tile in tiles}
    nearest = min(distances.values())

    def prospects(discard: Tile) -> tuple[int, bool]:
        kept = without(tiles, discard)
        near = {other for tile in kept for other in within(2, tile) if unseen[other]}
        return sum(unseen[tile] for tile in near if distance((*kept, tile)) < nearest), discard in HONOURS

    return max((tile for tile in distances if distances[tile] == nearest), key=prospects)
