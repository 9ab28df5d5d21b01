import random
from collections import Counter

import pytest
from pokerkit import Automation, Mode, NoLimitTexasHoldem

from games.rules.betting.holdem import side_pots
from games.rules.betting.holdem.referee import judge_hand
from games.rules.cards import DECK
from games.rules.contract import Illegal
from tests.support.holdem import Play

DEAL = ["d dh p1 AsAh", "d dh p2 KsKh"]
SHOVE = [*DEAL, "p2 cbr 100", "p1 cc"]
BOARD = ["d db 2c3d7c", "d db 9d", "d db 2d"]
CASE = {"stacks": [100, 100], "blinds": [1, 2], "min_bet": 2, "actions": SHOVE + BOARD}
BY_HAND = (Automation.CARD_BURNING, Automation.HOLE_DEALING, Automation.BOARD_DEALING)


class BothTables:
    """One random hand, played here and in pokerkit at once, and written down for the referee."""

    def __init__(self, rng):
        self.rng = rng
        seats, ante = rng.randint(2, 9), rng.choice([0, 0, 2])
        stacks = [rng.randint(12, rng.choice([40, 200, 2000])) for _ in range(seats)]
        cards = rng.sample(DECK, 2 * seats + 5)
        self.ours = Play(*stacks, holes="".join(cards[5:]), board="".join(cards[:5]), ante=ante)
        automations = tuple(each for each in Automation if each not in BY_HAND)
        self.theirs = NoLimitTexasHoldem.create_state(
            automations, True, ante, (5, 10), 10, stacks, seats, mode=Mode.TOURNAMENT
        )
        self.actions = []
        self.case = {"stacks": stacks, "blinds": [5, 10], "min_bet": 10, "antes": [ante] * seats}
        for seat in range(seats):
            hole = "".join(self.ours.state.hole(seat))
            self.theirs.deal_hole(hole)
            self.actions.append(f"d dh p{seat + 1} {hole}")

    def play(self):
        while self.theirs.status:
            if self.theirs.can_burn_card("??"):
                self.deal_street()
            else:
                self.bet()
        self.ours.deal()
        return self

    def deal_street(self):
        assert self.ours.state.active is None
        dealt = len(self.theirs.board_cards)
        cards = "".join(self.ours.deal().state.board[dealt : max(dealt + 1, 3)])
        self.theirs.burn_card("??")
        self.theirs.deal_board(cards)
        self.actions.append(f"d db {cards}")

    def bet(self):
        ours, theirs, seat = self.ours, self.theirs, self.theirs.actor_index
        if ours.state.active is None:
            # pokerkit asks the last player with chips for a check.
            assert theirs.check_or_call().amount == 0
            self.actions.append(f"p{seat + 1} cc")
            return
        price, raises = ours.choices["call"], ours.choices["raise"]
        assert (ours.state.active, price) == (seat, theirs.checking_or_calling_amount)
        luck = self.rng.random()
        if raises and luck < 0.3:
            total = min(self.rng.choice([1, 1, 2, 1000]) * raises["least"], raises["most"])
            theirs.complete_bet_or_raise_to(total)
            move, written = total, f"cbr {total}"
        elif price and luck > 0.75:
            theirs.fold()
            move, written = "fold", "f"
        else:
            theirs.check_or_call()
            move, written = "call" if price else "check", "cc"
        ours.act(move)
        self.actions.append(f"p{seat + 1} {written}")


def test_seeded_random_hands_agree_with_pokerkit():
    seen = Counter()
    for seed in range(600):
        tables = BothTables(random.Random(seed)).play()
        hand, stacks = tables.ours.state, tables.ours.stacks
        assert judge_hand(tables.case | {"actions": tables.actions}) == {"stacks": stacks}, seed
        pots = side_pots.pots(hand)
        # pokerkit merges pots, and gives all of a remainder to the first winner.
        odd_chips = sum(pot.amount % len(side_pots.shares(hand, pot)) for pot in pots)
        gaps = [abs(ours - theirs) for ours, theirs in zip(stacks, tables.theirs.stacks, strict=True)]
        assert max(gaps) <= odd_chips, seed
        seen.update(side_pots=len(pots) > 2, uncontested=len(hand.live) == 1, odd_chips=odd_chips > 0)
    assert min(seen.values()) >= 10


def test_a_hand_that_is_dealt_unseen_may_be_shown_later():
    actions = ["d dh p1 ????", *SHOVE[1:], "P1  SM asah", *BOARD]
    assert judge_hand(CASE | {"actions": actions}) == {"stacks": [200, 0]}


@pytest.mark.parametrize(
    ("code", "change"),
    [
        ("bad_stakes", {"stacks": [100]}),
        ("bad_stakes", {"stacks": [100] * 10}),
        ("bad_stakes", {"stacks": [100, 0]}),
        ("bad_stakes", {"stacks": [100, True]}),
        ("bad_stakes", {"blinds": [2, 1]}),
        ("bad_stakes", {"antes": [1]}),
        ("bad_action", {"actions": [*DEAL, "p3 f"]}),
        ("bad_action", {"actions": [*DEAL, "p2 cbr " + "9" * 5000]}),
        ("bad_card", {"actions": ["d dh p1 AsXx", DEAL[1]]}),
        ("bad_deal", {"actions": [DEAL[0], "p2 f"]}),
        ("bad_deal", {"actions": [*SHOVE, "p1 sm 2s2h"]}),
        ("repeated_card", {"actions": [*SHOVE, "d db As3d7c"]}),
        ("out_of_turn", {"actions": [*DEAL, "p1 cc"]}),
        ("out_of_turn", {"actions": [*DEAL, "p2 f", "p1 cc"]}),
        ("illegal_action", {"actions": [*DEAL, "p2 cbr 3"]}),
        ("bad_board", {"actions": [*DEAL, BOARD[0]]}),
        ("bad_board", {"actions": [*SHOVE, "d db 2c3d"]}),
        ("bad_board", {"actions": [*SHOVE, *BOARD, "d db 4d"]}),
        ("unfinished", {"actions": [*SHOVE, *BOARD[:2]]}),
        ("unseen_hand", {"actions": ["d dh p1 ????", *SHOVE[1:], *BOARD]}),
    ],
)
def test_a_bad_history_is_refused_with_its_reason(code, change):
    with pytest.raises(Illegal) as refusal:
        judge_hand(CASE | change)
    assert refusal.value.code == code


@pytest.mark.parametrize("field", CASE)
@pytest.mark.parametrize("junk", [None, [], {}, "?", 1.5, -1, [None], [[]]], ids=repr)
def test_junk_in_any_field_is_refused(field, junk):
    with pytest.raises(Illegal):
        judge_hand(CASE | {field: junk})
