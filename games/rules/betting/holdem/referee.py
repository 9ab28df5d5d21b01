"""Replaying a hand history, in the notation of PHH, through the rules of the live table."""

import re
import unicodedata
from typing import NamedTuple

from games.rules.betting.holdem import betting, play
from games.rules.betting.holdem.game import Holdem
from games.rules.betting.holdem.state import BOARD, HoldemState, Player
from games.rules.cards import DECK, Card, read_cards
from games.rules.contract import Illegal, Json, Move, gettext_noop

_GAME = Holdem()
_MOST_CHIPS = 10**15
MOST_ACTIONS = 200
"""Nine players who each act four times on every street need 165, with the deal and the showdown."""
_LONGEST_ACTION = 60
_ACTIONS = [
    re.compile(pattern, re.ASCII)
    for pattern in (
        r"d (?P<verb>dh) p(?P<seat>[1-9]) (?P<rest>.+)",
        r"d (?P<verb>db) (?P<rest>.+)",
        r"p(?P<seat>[1-9]) (?P<verb>f|cc|sm)",
        r"p(?P<seat>[1-9]) (?P<verb>sm) (?P<rest>.+)",
        r"p(?P<seat>[1-9]) (?P<verb>cbr) (?P<rest>\d{1,16})",
    )
]


class Line(NamedTuple):
    verb: str
    seat: int
    rest: str

    @property
    def cards(self) -> tuple[Card, ...]:
        return () if self.rest == "????" else read_cards(self.rest)


def judge_hand(case: Json) -> Json:
    stacks, blinds, min_bet, antes = _stakes(case)
    lines = _lines(case.get("actions"), len(stacks))
    holes = _holes(lines, len(stacks))
    hand = play.begin(
        seats=len(stacks),
        players=dict(enumerate(map(Player, stacks))),
        deck=_deck(holes, [card for line in lines if line.verb == "db" for card in line.cards]),
        blinds=blinds,
        min_bet=min_bet,
        antes=dict(enumerate(antes)),
    )
    for line in lines:
        if line.verb == "db":
            hand = _deal_street(hand, len(line.cards))
        elif line.verb in ("f", "cc", "cbr"):
            hand = _bet(hand, line)
    if hand.board_size == BOARD and hand.active is None and not hand.over:
        if not all(holes[seat] for seat in hand.live):
            raise Illegal("unseen_hand", gettext_noop("A hand at the showdown must be known."))
        hand = _GAME.resume(hand).state
    if not (outcome := _GAME.outcome(hand)):
        raise Illegal("unfinished", gettext_noop("The actions stop before the hand ends."))
    return {"stacks": [stack + points for stack, points in zip(stacks, outcome.points, strict=True)]}


def _stakes(case: Json) -> tuple[list[int], tuple[int, int], int, list[int]]:
    refusal = Illegal(
        "bad_stakes", gettext_noop("Give 2 to 9 stacks, two blinds and a minimum bet, in whole chips.")
    )

    def chips(values: object, least: int) -> list[int]:
        if isinstance(values, list) and all(
            type(each) is int and least <= each <= _MOST_CHIPS for each in values
        ):
            return values
        raise refusal

    stacks, blinds = chips(case.get("stacks"), 1), chips(case.get("blinds"), 0)
    antes = chips(case.get("antes", [0] * len(stacks)), 0)
    [min_bet] = chips([case.get("min_bet")], 1)
    if not _GAME.min_seats <= len(stacks) <= _GAME.max_seats or len(antes) != len(stacks):
        raise refusal
    if not 2 <= len(blinds) <= len(stacks) or any(blinds[2:]) or blinds[0] > blinds[1]:
        raise refusal
    return stacks, (blinds[0], blinds[1]), min_bet, antes


def _lines(actions: object, seats: int) -> list[Line]:
    refusal = Illegal("bad_action", gettext_noop("Write actions like d dh p1 AsKd, p1 cc or p2 cbr 300."))
    if not isinstance(actions, list):
        raise refusal
    if len(actions) > MOST_ACTIONS:
        raise Illegal("too_large", gettext_noop("A hand history may have 200 actions."))
    lines = []
    for action in actions:
        text = _plain(action)
        parts = next((found.groupdict() for each in _ACTIONS if (found := each.fullmatch(text))), None)
        if not parts or int(parts.get("seat", 1)) > seats:
            raise refusal
        lines.append(Line(parts["verb"], int(parts.get("seat", 1)) - 1, parts.get("rest", "")))
    return lines


def _plain(action: object) -> str:
    """Empty if it cannot be an action."""
    if not isinstance(action, str) or len(action) > _LONGEST_ACTION:
        return ""
    text = " ".join(unicodedata.normalize("NFKC", action).lower().split())
    return text if len(text) <= _LONGEST_ACTION else ""


def _holes(lines: list[Line], seats: int) -> list[tuple[Card, ...]]:
    """Empty for a hand that is never seen."""
    refusal = Illegal("bad_deal", gettext_noop("First deal each player two cards, and show only those."))
    deals = [line for line in lines if line.verb == "dh"]
    if deals != lines[:seats] or sorted(line.seat for line in deals) != list(range(seats)):
        raise refusal
    holes: list[tuple[Card, ...]] = [()] * seats
    for line in lines:
        if line.verb in ("dh", "sm") and (cards := line.cards):
            if len(cards) != 2 or set(holes[line.seat] or cards) != set(cards):
                raise refusal
            holes[line.seat] = cards
    return holes


def _deck(holes: list[tuple[Card, ...]], board: list[Card]) -> list[Card]:
    """Stacked to deal these cards. Spare ones stand in for those never seen."""
    known = read_cards([card for cards in (*holes, board) for card in cards])
    spare = [card for card in DECK if card not in known]
    if len(board) > BOARD:
        raise _bad_board()
    dealt = [hole[index] if hole else spare.pop() for index in range(2) for hole in holes]
    return dealt + board + spare


def _deal_street(hand: HoldemState, cards: int) -> HoldemState:
    before = hand.board_size
    while hand.board_size == before and hand.active is None and not hand.over:
        hand = _GAME.resume(hand).state
    if not cards or hand.board_size != before + cards:
        raise _bad_board()
    return hand


def _bad_board() -> Illegal:
    return Illegal(
        "bad_board", gettext_noop("Deal three, one and one board cards, each after a betting round.")
    )


def _bet(hand: HoldemState, line: Line) -> HoldemState:
    player = hand.players[line.seat]
    if line.verb == "cbr":
        action: Json = {"type": "raise", "to": int(line.rest)}
    elif line.verb == "f":
        action = {"type": "fold"}
    elif hand.active is None and not hand.over and player.can_bet and player.acted_at is None:
        # Some histories record a check by the one player with chips left, whom the table does not ask.
        return hand.with_player(line.seat, acted_at=hand.to_match)
    else:
        action = {"type": "call" if betting.owed(hand, line.seat) else "check"}
    return _GAME.act(hand, Move(line.seat, action)).state
