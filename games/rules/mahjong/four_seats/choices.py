"""What each seat may do. Buttons, bots and the server's check all come from these lists."""

from games.rules.contract import Json
from games.rules.mahjong.common.choices import DISCARDS, PASS, WIN, claims_on, kongs_in_hand
from games.rules.mahjong.common.readings import FirstTurn, Win
from games.rules.mahjong.common.state import Phase
from games.rules.mahjong.four_seats.rules import Rules
from games.rules.mahjong.four_seats.state import SEATS, F, FourSeatState

_RANKS = {"win": 3, "kong": 2, "pung": 2, "chow": 1, "pass": 0}


def own_turn(rules: Rules[F], hand: F) -> list[Json]:
    player, unwanted = hand.player, rules.unwanted(hand, hand.active)
    actions = [WIN] if lawful_win(rules, hand, hand.active) else []
    if hand.wall and player.drawn:
        actions += [{"type": "kong", "tile": tile} for tile in kongs_in_hand(player) if tile[1] != unwanted]
    kinds = list(dict.fromkeys(player.concealed))
    first_to_go = [tile for tile in kinds if tile[1] == unwanted]
    return actions + [DISCARDS[tile] for tile in first_to_go or kinds]


def open_claims(rules: Rules[F], hand: F) -> dict[int, list[Json]]:
    """The seats whose answer could still change what becomes of the tile on offer, and what each may say."""
    best = max(
        (rank(rules, hand, seat, said) for seat, said in enumerate(hand.answers) if said), default=(0, 0)
    )
    asked = {}
    for seat in hand.rivals(hand.active):
        actions = [] if hand.answers[seat] else _claims(rules, hand, seat)
        if actions and rank(rules, hand, seat, actions[0]) >= best:
            asked[seat] = [*actions, PASS]
    return asked


def rank(rules: Rules[F], hand: F, seat: int, action: Json) -> tuple[int, int]:
    """A win beats a pung or a kong, and those beat a chow. Equal ranks all get their way."""
    distance = (seat - hand.active) % SEATS if rules.winners == 1 else 0
    return _RANKS[action["type"]], -distance


def _claims(rules: Rules[F], hand: F, seat: int) -> list[Json]:
    """The highest first. With the wall empty, a discard can only be won on."""
    tile = hand.offered
    assert tile
    actions = [WIN] if lawful_win(rules, hand, seat) else []
    if hand.phase is Phase.CLAIM and hand.wall and tile[1] != rules.unwanted(hand, seat):
        chows = rules.chows and seat == (hand.active + 1) % SEATS
        actions += claims_on(tile, hand.players[seat].concealed, chows=chows)
    return actions


def lawful_win(rules: Rules[F], hand: F, seat: int) -> Win | None:
    """A seat that has fled never wins."""
    win = completed(rules, hand, seat)
    return win if win and not hand.players[seat].fled and not rules.objection(hand, seat, win) else None


def completed(rules: Rules[F], hand: F, seat: int) -> Win | None:
    """What the seat's drawn tile, or another's tile on offer, makes of its hand."""
    player, self_drawn = hand.players[seat], seat == hand.active
    tile = player.drawn if self_drawn else hand.offered
    if not tile or tile not in rules.waits(hand, seat):
        return None
    return Win(
        player.standing,
        player.melds,
        tile,
        self_drawn=self_drawn,
        last_of_kind=hand.face_up.count(tile) == 3,
        about_kong=hand.after_kong if self_drawn else hand.phase is Phase.ROB,
        kong_discard=hand.after_kong and hand.phase is Phase.CLAIM,
        wall_last=not hand.wall,
        flowers=len(player.flowers),
        first_turn=_first_turn(hand) if self_drawn else None,
    )


def _first_turn(hand: FourSeatState) -> FirstTurn | None:
    if hand.player.discards or any(player.melds for player in hand.players):
        return None
    return "heaven" if hand.active == hand.dealer else "earth"
