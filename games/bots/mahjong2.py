"""Plays two-player mahjong for a quick ready hand."""

from collections import Counter
from collections.abc import Sequence

from games.rules.contract import Json
from games.rules.mahjong.distance import distance
from games.rules.mahjong.tiles import HONOURS, Tile, without
from games.rules.mahjong2.wall import KINDS

_LIVE_WAITS_TO_DECLARE = 3


def choose(view: Json, seat: int, choices: Json) -> Json:
    by_type: dict[str, list[Json]] = {}
    for action in choices["actions"]:
        by_type.setdefault(action["type"], []).append(action)
    if "win" in by_type:
        return by_type["win"][0]

    me = view["players"][seat]
    tiles: list[Tile] = me["tiles"] + me["drawn"]
    now = distance(tiles)
    for kong in by_type.get("kong", []):
        if distance([tile for tile in tiles if tile != kong["tile"]]) <= max(now, 0):
            return kong
    claims = by_type.get("pung", []) + by_type.get("chow", [])
    if claims:
        best = min(claims, key=lambda claim: _distance_after(claim, tiles, view["offered"]))
        if _distance_after(best, tiles, view["offered"]) < now:
            return best
    if "pass" in by_type:
        return by_type["pass"][0]

    unseen = _unseen(view)
    tile = min(dict.fromkeys(tiles), key=lambda each: _prospects(without(tiles, each), each, unseen))
    live_waits = sum(wait["unseen"] for wait in view["ready_discards"].get(tile, []))
    worth_it = "declare" in by_type and live_waits >= _LIVE_WAITS_TO_DECLARE
    return {"type": "declare" if worth_it else "discard", "tile": tile}


def _distance_after(claim: Json, tiles: Sequence[Tile], offered: Tile) -> int:
    used = without(claim.get("tiles", [offered] * 3), offered)
    return distance(without(tiles, *used))


def _unseen(view: Json) -> Counter[Tile]:
    unseen = Counter(KINDS * 4)
    unseen.subtract(view["pool"])
    for player in view["players"]:
        melded = [tile for meld in player["melds"] for tile in meld["tiles"]]
        unseen.subtract(tile for tile in player["tiles"] + player["drawn"] + melded if tile)
    return unseen


def _prospects(kept: Sequence[Tile], discard: Tile, unseen: Counter[Tile]) -> tuple[int, int, bool]:
    """Lower is better: nearest to ready, then the most tiles that help, then shedding honours."""
    now = distance(kept)
    helpful = sum(unseen[tile] for tile in KINDS if unseen[tile] and distance((*kept, tile)) < now)
    return now, -helpful, discard not in HONOURS
