"""What the shared suite needs to know about two-player mahjong.

The rules themselves reveal: flowers, as they are laid out; that a kong was made; and both hands, at the end.
"""

from dataclasses import replace

from games.rules.mahjong.common.tiles import FLOWERS, in_order, without
from games.rules.mahjong.mahjong2.wall import TILES


def all_pieces(game):
    return TILES


def pieces(hand):
    held = [tile for player in hand.players for tile in player.concealed + player.melded + player.flowers]
    return [*held, *hand.wall.tiles, *hand.pool, *filter(None, [hand.offered])]


def actions(prompt):
    return prompt.choices["actions"]


def twin(hand, viewer, rng):
    """Reshuffle what the viewer cannot see, but for flowers and the tiles that a kong would bring at once."""
    hidden = [seat for seat in (0, 1) if seat != viewer]
    wall = list(hand.wall.tiles)
    loose = [index for index, tile in enumerate(wall) if tile not in FLOWERS][:-1]
    kept = {seat: [tile for tile in hand.players[seat].concealed if tile in FLOWERS] for seat in hidden}
    heap = [wall[index] for index in loose]
    heap += [tile for seat in hidden for tile in without(hand.players[seat].concealed, *kept[seat])]
    rng.shuffle(heap)
    for index in loose:
        wall[index] = heap.pop()
    for seat in hidden:
        player = hand.players[seat]
        tiles = kept[seat] + [heap.pop() for _ in range(len(player.concealed) - len(kept[seat]))]
        melds = [
            meld if meld.is_open else meld._replace(tile=rng.choice(TILES[:16])) for meld in player.melds
        ]
        hand = hand.with_player(
            seat, concealed=in_order(tiles), drawn=player.drawn and tiles[-1], melds=tuple(melds)
        )
    return replace(hand, wall=replace(hand.wall, tiles=tuple(wall)))
