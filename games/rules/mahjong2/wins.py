"""The circumstances of a win, and what it pays."""

from games.rules.contract import Json, Outcome
from games.rules.mahjong.readings import FirstTurn, Win
from games.rules.mahjong.shapes import is_complete
from games.rules.mahjong.tiles import Tile
from games.rules.mahjong2.fans import BY_ID
from games.rules.mahjong2.scoring import score, total
from games.rules.mahjong2.state import Hand, Phase

LEAST_FORFEIT = 13


def winning_tile(hand: Hand) -> Tile | None:
    """The tile that the active seat can win on now. A seat that has fled never wins."""
    player = hand.player
    tile = hand.offered or player.drawn
    return tile if tile and not player.fled and is_complete((*player.standing, tile)) else None


def describe_win(hand: Hand, tile: Tile) -> Win:
    player = hand.player
    self_drawn = hand.phase is Phase.PLAY
    return Win(
        player.standing,
        player.melds,
        tile,
        self_drawn=self_drawn,
        last_of_kind=face_up(hand).count(tile) == 3,
        about_kong=hand.after_kong if self_drawn else hand.phase is Phase.ROB,
        wall_last=not hand.wall,
        flowers=len(player.flowers),
        declared=player.declared,
        first_turn=_first_turn(hand),
    )


def face_up(hand: Hand) -> tuple[Tile, ...]:
    return hand.pool + hand.players[0].open_tiles + hand.players[1].open_tiles


def _first_turn(hand: Hand) -> FirstTurn | None:
    player = hand.player
    if player.discards or player.melds:
        return None
    if hand.active == hand.dealer:
        return "heaven"
    return "human" if player.draws == 0 else "earth"


def outcome(hand: Hand) -> Outcome:
    points = [0, 0]
    details: Json = {"winner": None, "fans": [], "total": 0, "factor": 1}
    if win := hand.win:
        fans = score(win)
        # A robbed kong is counted as a discard, and paid as a self-draw.
        factor = hand.self_draw_factor if win.self_drawn or win.about_kong else 1
        points[hand.active] = total(fans) * factor
        points[1 - hand.active] = -points[hand.active]
        details = {
            "winner": hand.active,
            "by": "self_draw" if win.self_drawn else "robbing" if win.about_kong else "discard",
            "fans": [{"id": fan, "value": BY_ID[fan].value, "times": times} for fan, times in fans.items()],
            "total": total(fans),
            "factor": factor,
        }
    fled = [seat for seat, player in enumerate(hand.players) if player.fled]
    # Two leavers owe each other the same.
    if len(fled) == 1 and points[fled[0]] > -LEAST_FORFEIT:
        points = [-LEAST_FORFEIT if seat in fled else LEAST_FORFEIT for seat in (0, 1)]
        details["forfeit"] = LEAST_FORFEIT
    return Outcome(tuple(points), details, hub=0, carry={"dealer": hand.active if win else hand.dealer})
