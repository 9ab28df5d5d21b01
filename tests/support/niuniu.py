"""Niu Niu positions, written as they would lie on the table."""

from dataclasses import replace

from games.registry import GAMES
from games.rules.cards import DECK, parse
from games.rules.chance import Chance
from games.rules.contract import Move, Setup


class Play:
    """One string of five cards a seat, the fifth last; None is an empty seat."""

    def __init__(self, *hands, game="niuniu", cover=None, specials="on", seed=0):
        self.game = GAMES[game].listing.game
        cards = {seat: parse(hand) for seat, hand in enumerate(hands) if hand}
        dealt = [card for hand in cards.values() for card in hand]
        assert len(set(dealt)) == 5 * len(cards)
        setup = Setup(len(hands), tuple(cards), {"specials": specials}, cover=cover)
        held = self.game.first_cards
        stock = [card for hand in cards.values() for card in hand[held:]]
        self.state = replace(
            self.game.deal(setup, Chance(bytes([seed]))).state,
            cards={seat: hand[:held] for seat, hand in cards.items()},
            stock=(*stock, *(card for card in DECK if card not in dealt)),
        )
        self.events = ()

    def _take(self, step):
        self.state, self.events = step.state, step.events
        return self

    def act(self, seat, **action):
        return self._take(self.game.act(self.state, Move(seat, action)))

    def resume(self):
        return self._take(self.game.resume(self.state))

    def bid(self, *bids):
        """For the seats that have yet to bid, in order."""
        for seat, times in zip(self.state.waiting, bids, strict=False):
            self.act(seat, type="bid", times=times)
        return self

    def bet(self, *bets):
        for seat, times in zip(self.state.waiting, bets, strict=False):
            self.act(seat, type="bet", times=times)
        return self

    def show(self, *seats):
        for seat in seats:
            self.act(seat, **self.prompts[seat].default)
        return self

    def finish(self):
        """With every default."""
        while not self.game.outcome(self.state):
            self._take(self.game.expire(self.state, min(self.prompts))) if self.prompts else self.resume()
        return self

    @property
    def prompts(self):
        return self.game.turn(self.state).prompts

    @property
    def outcome(self):
        return self.game.outcome(self.finish().state)

    def offered(self, seat):
        return [action["times"] for action in self.prompts[seat].choices["actions"]]

    def view(self, seat):
        return self.game.view(self.state, seat)


SIX = (
    "Qd 8c 2h 4s 3h",  # bull 7
    "Ks Kd Qh Jc Jd",  # five faces
    "3s 2c Ah Ad As",  # five small
    "Kh Js Ts 6d 4d",  # bull bull
    "9s 9h 9c 9d 5s",  # bomb
    "Kc Qs 8h 7c 6h",  # no bull
)


def crowded():
    """Six seats, with the longest names of hands and the highest stakes."""
    cover = (50, *(400,) * 5)

    def banked():
        return Play(*SIX, cover=cover).bid(3, 4, 0, 2, 1, 0).resume()

    def dealt():
        return banked().bet(3, 5, 5, 5, 5).resume()

    return {
        "bid": Play(*SIX).act(1, type="bid", times=4).act(4, type="bid", times=0),
        "draw": Play(*SIX).bid(4, 4, 0, 4, 1, 0),
        "bet": banked().act(2, type="bet", times=5).act(5, type="bet", times=1),
        "show": dealt().show(1, 2, 3, 4, 5),
        "over": dealt().finish(),
    }
