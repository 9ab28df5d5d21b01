"""What the active seat may do. Buttons, bots and the server's check all come from this list."""

from games.rules.contract import Json
from games.rules.mahjong.common.melds import Kind
from games.rules.mahjong.common.state import TAKING_TURNS, MahjongState, Phase, Player
from games.rules.mahjong.common.tiles import FLOWERS, KINDS, Tile, run_from, within
from games.rules.mahjong.common.wins import winning_tile

WIN: Json = {"type": "win"}
PASS: Json = {"type": "pass"}
DISCARDS: dict[Tile, Json] = {tile: {"type": "discard", "tile": tile} for tile in KINDS + FLOWERS}


def legal_actions(hand: MahjongState) -> list[Json]:
    """Empty when there is nothing to choose, and play goes on by itself."""
    if hand.phase not in TAKING_TURNS or hand.passed:
        return []
    player = hand.player
    actions = [WIN] if winning_tile(hand) else []
    # With the wall empty there is no kong, and the last discard can only be won on.
    if hand.wall and hand.phase is Phase.CLAIM and hand.offered:
        actions += _claims(hand, hand.offered)
    if hand.wall and hand.phase is Phase.PLAY and player.drawn:
        actions += [
            {"type": "kong", "tile": tile} for tile in kongs_in_hand(player) if _keeps_waits(hand, tile)
        ]
    if hand.phase is Phase.PLAY and not player.declared:
        actions += [{"type": "declare", "tile": tile} for tile, _waits in hand.ready_discards]
        return actions + [DISCARDS[tile] for tile in dict.fromkeys(player.concealed)]
    return [*actions, PASS] if actions else []


def default_action(hand: MahjongState, actions: list[Json]) -> Json:
    """Take a win; else pass; else discard the drawn tile, or after a claim the rightmost."""
    if WIN in actions:
        return WIN
    return PASS if PASS in actions else DISCARDS[hand.player.drawn or hand.player.concealed[-1]]


def claims_on(tile: Tile, concealed: tuple[Tile, ...], *, chows: bool) -> list[Json]:
    """The melds that these tiles could make with a discard."""
    copies = concealed.count(tile)
    actions: list[Json] = [{"type": "kong", "tile": tile}] if copies == 3 else []
    if copies >= 2:
        actions.append({"type": "pung", "tile": tile})
    at_hand = {*concealed, tile}
    for run in map(run_from, within(2, tile) if chows else ()):
        if tile in run and at_hand.issuperset(run):
            actions.append({"type": "chow", "tiles": list(run)})
    return actions


def kongs_in_hand(player: Player) -> list[Tile]:
    """The kinds that could be laid down concealed, or added to a pung."""
    pungs = [meld.tile for meld in player.melds if meld.kind is Kind.PUNG]
    concealed = player.concealed
    return [tile for tile in dict.fromkeys(concealed) if concealed.count(tile) == 4 or tile in pungs]


def _claims(hand: MahjongState, tile: Tile) -> list[Json]:
    actions = claims_on(tile, hand.player.concealed, chows=True)
    if not hand.player.declared:
        return actions
    return [action for action in actions if action["type"] == "kong" and _keeps_waits(hand, tile)]


def _keeps_waits(hand: MahjongState, kong: Tile) -> bool:
    """A locked hand may kong only if its waits stay the same."""
    player = hand.player
    if not player.declared:
        return True
    rest = tuple(tile for tile in player.concealed if tile != kong)
    return hand.waits(rest, player.melded + (kong,) * 4) == hand.waits(player.standing, player.melded)
