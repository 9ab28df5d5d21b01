"""Hold'em positions, written as they look at the table."""

from dataclasses import replace

from games.rules.betting.holdem import commitments, play
from games.rules.betting.holdem.game import Holdem
from games.rules.betting.holdem.state import Player
from games.rules.cards import DECK, parse
from games.rules.chance import Chance
from games.rules.contract import Move

GAME = Holdem()
BEST_FIRST = "AsAh KsKh QsQh JsJh TsTh 8s8h 6s6h 5s5h 4s4h"
DRY_BOARD = "2c 3d 7c 9d 2d"


class Play:
    """Seat 0 is on the button's left: the small blind or, heads-up, the big."""

    def __init__(self, *stacks, holes=BEST_FIRST, board=DRY_BOARD, blinds=(5, 10), ante=0, posting=()):
        held = parse(holes)[: 2 * len(stacks)]
        dealt = (*held[::2], *held[1::2], *parse(board))
        hand = play.begin(
            seats=len(stacks),
            players=dict(enumerate(map(Player, stacks))),
            deck=(*dealt, *(card for card in DECK if card not in dealt)),
            blinds=blinds,
            min_bet=blinds[1],
            antes=dict.fromkeys(range(len(stacks)), ante),
            posting=posting,
        )
        self.state = replace(hand, salts=commitments.salts(Chance(b"key")))
        self.events = []

    def take(self, step):
        self.state = step.state
        self.events += step.events
        return self

    def act(self, *moves):
        """Each is `fold`, `check`, `call`, `all in` or a total to raise to. Streets are dealt as needed."""
        for move in moves:
            self.deal()
            if move == "all in":
                move = self.choices["raise"]["most"] if self.choices["raise"] else "call"
            action = {"type": "raise", "to": move} if isinstance(move, int) else {"type": move}
            self.take(GAME.act(self.state, Move(self.state.active, action)))
        return self

    def deal(self):
        while self.state.active is None and not self.state.over:
            self.take(GAME.resume(self.state))
        return self

    def check_down(self):
        while not self.deal().state.over:
            self.act("check")
        return self

    @property
    def choices(self):
        return GAME.turn(self.state).prompts[self.state.active].choices

    @property
    def stacks(self):
        return [player["stack"] for player in GAME.view(self.state, None)["players"]]


def crowded():
    """Nine seats at the highest stakes, each part of the table at its own worst. The viewer is seat 0."""
    big = {"blinds": (200, 400), "ante": 80}
    all_in = Play(180_000, 175_000, *range(11_000, 100_000, 13_000), **big).act(
        *["all in"] * 7, "call", "call"
    )
    all_in.act(*["check"] * 5, 12_400)
    raising = Play(*[180_000] * 9, **big).act(*range(10_000, 80_000, 10_000))
    # The shortest stack holds the best hand, and so on up, so that each wins a pot.
    kickers = "AsKh AhQh AcJh AdTh KsQs KcJs KdTs QcJc QdTc"
    showdown = Play(*range(11_000, 120_000, 13_000), holes=kickers, board="2c 2d 2h 3d 7c", **big)
    showdown.act(*["all in"] * 7, "call", "call").deal()
    return {"side-pots": all_in, "raises": raising, "showdown": showdown}
