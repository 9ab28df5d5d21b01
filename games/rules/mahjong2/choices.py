"""What the active seat may do. Buttons, bots and the server's check all come from this list."""

from games.rules.contract import Json
from games.rules.mahjong.melds import Kind, Meld
from games.rules.mahjong.shapes import waits
from games.rules.mahjong.tiles import CHARACTERS, Tile, run_from, without
from games.rules.mahjong2.state import Hand, Phase, Player
from games.rules.mahjong2.wins import winning_tile

WIN: Json = {"type": "win"}
PASS: Json = {"type": "pass"}


def legal_actions(hand: Hand) -> list[Json]:
    """Empty when there is nothing to choose, and play goes on by itself."""
    if hand.phase in (Phase.FLOWERS, Phase.OVER) or hand.passed:
        return []
    player = hand.player
    actions = [WIN] if winning_tile(hand) else []
    # With the wall empty there is no kong, and the last discard can only be won on.
    if hand.wall and hand.phase is Phase.CLAIM and hand.offered:
        actions += _claims(player, hand.offered)
    if hand.wall and hand.phase is Phase.PLAY and player.drawn:
        actions += [{"type": "kong", "tile": tile} for tile in _own_kongs(player)]
    if hand.phase is Phase.PLAY and not player.declared:
        kinds = dict.fromkeys(player.concealed)
        actions += [{"type": "declare", "tile": tile} for tile in kinds if waits_after(player, tile)]
        return actions + [{"type": "discard", "tile": tile} for tile in kinds]
    return [*actions, PASS] if actions else []


def default_action(hand: Hand, actions: list[Json]) -> Json:
    """Take a win; else pass; else discard the drawn tile, or after a claim the rightmost."""
    discard = {"type": "discard", "tile": hand.player.drawn or hand.player.concealed[-1]}
    return next(action for action in (WIN, PASS, discard) if action in actions)


def waits_after(player: Player, discard: Tile) -> tuple[Tile, ...]:
    return waits(without(player.concealed, discard), player.melded)


def _claims(player: Player, tile: Tile) -> list[Json]:
    actions: list[Json] = []
    copies = player.concealed.count(tile)
    if copies == 3 and _keeps_waits(player, without(player.concealed, tile, tile, tile), tile):
        actions.append({"type": "kong", "tile": tile})
    if player.declared:
        return actions
    if copies >= 2:
        actions.append({"type": "pung", "tile": tile})
    for run in map(run_from, CHARACTERS):
        if tile in run and all(other in player.concealed for other in without(run, tile)):
            actions.append({"type": "chow", "tiles": list(run)})
    return actions


def _own_kongs(player: Player) -> list[Tile]:
    return [
        tile
        for tile in dict.fromkeys(player.concealed)
        if (player.concealed.count(tile) == 4 or Meld(Kind.PUNG, tile) in player.melds)
        and _keeps_waits(player, tuple(other for other in player.concealed if other != tile), tile)
    ]


def _keeps_waits(player: Player, rest: tuple[Tile, ...], kong: Tile) -> bool:
    """A locked hand may kong only if its waits stay the same."""
    if not player.declared:
        return True
    return waits(rest, player.melded + (kong,) * 4) == waits(player.standing, player.melded)
