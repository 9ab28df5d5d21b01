import random
import re
from collections import Counter

import pytest
from pokerkit import HandHistory

from tests.support.records import NAMES, export, played

HANDS = 60


def whim(view, seat, prompt, rng):
    fold, call, *raises = prompt.choices["actions"]
    return rng.choices([fold, call, rng.choice(raises or [call])], [2 * bool(view["to_call"]) + 0.2, 6, 1])[0]


def deal(seed):
    """With short stacks, antes, newcomers who post, and a tournament's dead small blind."""
    rng = random.Random(seed)
    seats = rng.randint(2, 9)
    carry = {"big_blind": rng.randrange(seats), "waiting": []}
    if seed % 5 == 0:
        order = [(seat + carry["big_blind"]) % seats for seat in range(seats)]
        carry = {"order": order, "blinds": [5, 10], "has_small_blind": seats == 2}
    cover = tuple(rng.randint(1, rng.choice([20, 200, 2000])) for _seat in range(seats))
    setup = {"carry": carry, "cover": cover, "newcomers": tuple(rng.sample(range(seats), seed % 2))}
    return played(
        "holdem", seed, whim, seats=seats, options={"antes": rng.choice(["none", "fifth"])}, **setup
    ), cover


def compare(seed):
    (hand, outcome), cover = deal(seed)
    text = export("holdem", "phh", hand)
    history = HandHistory.loads(text)
    *_earlier, state = history
    seats = [number - 1 for number in history.seats]
    assert not state.status
    assert history.players == [NAMES[seat] for seat in seats]
    assert history.starting_stacks == [cover[seat] for seat in seats]
    assert history.finishing_stacks == [cover[seat] + outcome.points[seat] for seat in seats]
    # pokerkit merges pots, and gives all of a remainder to the first winner.
    odd_chips = sum(pot["amount"] % len(pot["shares"]) for pot in outcome.details["pots"])
    assert max(abs(a - b) for a, b in zip(state.stacks, history.finishing_stacks, strict=True)) <= odd_chips

    shown = [card for holding in outcome.details["shown"] if holding for card in holding["cards"]]
    known = {*shown, *outcome.details["board"], *hand.view["players"][0]["hand"]["cards"]}
    assert {*re.findall("[2-9TJQKA][cdhs]", " ".join(history.actions))} == known
    return {kind for kind, _seat, _amount in hand.view["log"]}


@pytest.mark.filterwarnings("ignore:There is no reason for this player to fold")
def test_pokerkit_plays_each_history_to_the_same_stacks_and_it_holds_no_unseen_card():
    seen = Counter(kind for seed in range(HANDS) for kind in compare(seed))
    assert all(seen[kind] for kind in ("post", "ante", "muck", "show", "fold", "return"))
