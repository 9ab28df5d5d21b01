"""What the active seat may do. Buttons, bots and the server's check all come from this list."""

from games.rules.contract import Json
from games.rules.mahjong.melds import Kind
from games.rules.mahjong.state import TAKING_TURNS, Hand, Phase
from games.rules.mahjong.tiles import Tile, run_from, within, without
from games.rules.mahjong.wins import winning_tile

WIN: Json = {"type": "win"}
PASS: Json = {"type": "pass"}


def legal_actions(hand: Hand) -> list[Json]:
    """Empty when there is nothing to choose, and play goes on by itself."""
    if hand.phase not in TAKING_TURNS or hand.passed:
        return []
    player = hand.player
    actions = [WIN] if winning_tile(hand) else []
    # With the wall empty there is no kong, and the last discard can only be won on.
    if hand.wall and hand.phase is Phase.CLAIM and hand.offered:
        actions += _claims(hand, hand.offered)
    if hand.wall and hand.phase is Phase.PLAY and player.drawn:
        actions += [{"type": "kong", "tile": tile} for tile in _own_kongs(hand)]
    if hand.phase is Phase.PLAY and not player.declared:
        actions += [{"type": "declare", "tile": tile} for tile, _waits in hand.ready_discards]
        return actions + [{"type": "discard", "tile": tile} for tile in dict.fromkeys(player.concealed)]
    return [*actions, PASS] if actions else []


def default_action(hand: Hand, actions: list[Json]) -> Json:
    """Take a win; else pass; else discard the drawn tile, or after a claim the rightmost."""
    discard = {"type": "discard", "tile": hand.player.drawn or hand.player.concealed[-1]}
    return next(action for action in (WIN, PASS, discard) if action in actions)


def _claims(hand: Hand, tile: Tile) -> list[Json]:
    player = hand.player
    actions: list[Json] = []
    copies = player.concealed.count(tile)
    if copies == 3 and _keeps_waits(hand, without(player.concealed, tile, tile, tile), tile):
        actions.append({"type": "kong", "tile": tile})
    if player.declared:
        return actions
    if copies >= 2:
        actions.append({"type": "pung", "tile": tile})
    at_hand = {*player.concealed, tile}
    for run in map(run_from, within(2, tile)):
        if tile in run and at_hand.issuperset(run):
            actions.append({"type": "chow", "tiles": list(run)})
    return actions


def _own_kongs(hand: Hand) -> list[Tile]:
    player = hand.player
    pungs = [meld.tile for meld in player.melds if meld.kind is Kind.PUNG]
    return [
        tile
        for tile in dict.fromkeys(player.concealed)
        if (player.concealed.count(tile) == 4 or tile in pungs)
        and _keeps_waits(hand, tuple(other for other in player.concealed if other != tile), tile)
    ]


def _keeps_waits(hand: Hand, rest: tuple[Tile, ...], kong: Tile) -> bool:
    """A locked hand may kong only if its waits stay the same."""
    player = hand.player
    if not player.declared:
        return True
    return hand.waits(rest, player.melded + (kong,) * 4) == hand.waits(player.standing, player.melded)
