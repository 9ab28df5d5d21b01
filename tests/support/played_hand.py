"""One hand of any game, the same on every run, as the frames that a viewer would be sent."""

from dataclasses import replace
from uuid import UUID

from games.registry import GAMES
from games.tables.engine import frames, hands
from games.tables.engine.changes import Act, Deal, Resume
from games.tables.engine.state import Player, Seat, Table, Terms
from lobby.catalogue import services as catalogue

HAND, OTHER_HAND = (str(UUID(int=number)) for number in (1, 2))
"""Shaped like real ids, since a result sheet asks the hall about its hand."""
AVATARS = ["tiger", "rabbit", "ox", "dragon", "horse", "rat", "goat", "monkey", "dog"]


def full_table(game, names):
    players = [Player(seat + 1, name, AVATARS[seat]) for seat, name in enumerate(names)]
    sitting = tuple(Seat(player, newcomer=False, nodes=("node",)) for player in players)
    terms = Terms(game, "room", len(names), catalogue.options(GAMES[game].listing, {}))
    return Table("table", terms, sitting, "00")


class PlayedHand:
    def __init__(self, table):
        self.table = table
        for seat in range(len(table.seats)):
            table = table.with_seat(seat, ready=True)
        rules, policy = table.game, GAMES[table.terms.game].bots.easy
        stacks = table.buy_in and [table.buy_in.usual] * len(table.seats)
        self.steps = [hands.deal(table, Deal(HAND, rules.version, None, "00", stacks), 0)]
        while not (hand := (table := self.steps[-1][0]).hand).outcome:
            change = Resume()
            if hand.asked:
                seat = min(hand.asked)
                choices = hand.asked[seat].prompt.choices | {"default": hand.asked[seat].prompt.default}
                change = Act(seat, policy(rules.view(hand.state, seat), seat, choices))
            self.steps.append(hands.play(table, change, 0))
        self.steps[-1] = hands.finish(table, void=False), ()

    def before(self):
        """The last seat is still to be taken."""
        return frames.state_frame(replace(self.table, seats=(*self.table.seats[:-1], Seat())), 0, (), 0)

    def frame(self, step, seat=0):
        return frames.state_frame(self.steps[step][0], seat, (), 0)

    def middle(self, seat=0):
        """Nearest to half way, where seat 0 is prompted."""
        asked = [step for step, (table, _events) in enumerate(self.steps[:-1]) if 0 in table.hand.asked]
        return self.frame(min(asked, key=lambda step: abs(step - len(self.steps) / 2)), seat)
