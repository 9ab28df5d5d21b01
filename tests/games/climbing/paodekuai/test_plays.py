"""Recognition, beating and the hints, against a brute force that shares no code with the rules."""

import random
from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from games.rules.climbing.common.plays import Play
from games.rules.climbing.common.tricks import Laid
from games.rules.climbing.paodekuai.patterns import reading
from tests.support.climbing import paodekuai

ORDER = "3456789TJQKA2"
DECK = "3456789TJQK" * 4 + "AAA2"
LAST_PLAYS = [
    "single:8",
    "pair:55",
    "triple:444",
    "straight:34567",
    "pair_chain:4455",
    "plane:333444",
    "four_two:4444",
    "four_three:3333",
    "bomb:6666",
]


def parts_of(hand):
    counts = Counter(hand)
    for taken in product(*(range(count + 1) for count in counts.values())):
        if cards := "".join(rank * copies for rank, copies in zip(counts, taken, strict=True)):
            yield cards


def brute_readings(cards, hand, options):
    """Each is a kind and the ranks of its body."""
    counts, size, found = Counter(cards), len(cards), set()
    bombs = {
        rank for rank in hand if hand.count(rank) == (3 if rank == "A" and options["aces"] == "yes" else 4)
    }
    for first in range(13):
        for last in range(first, 13 if first == 12 else 12):
            ranks = ORDER[first : last + 1]
            length, fewest = len(ranks), min(counts[rank] for rank in ranks)
            if not fewest:
                break
            if size == length and (length == 1 or length >= 5):
                found.add(("single" if length == 1 else "straight", ranks))
            if fewest == 2 and size == 2 * length:
                found.add(("pair" if length == 1 else "pair_chain", ranks))
            if fewest >= 3 and (size == 5 * length or size == len(hand) < 5 * length):
                found.add(
                    (("" if size == 5 * length else "last_") + ("triple" if length == 1 else "plane"), ranks)
                )
            if length == 1 and ranks in bombs and cards == ranks * hand.count(ranks):
                found.add(("bomb", ranks))
            if length == 1 and fewest == 4 and 2 <= size - 4 <= int(options["fours"]):
                found.add(("four_two" if size == 6 else "four_three", ranks))
    if ("bomb", cards[0]) in found:
        return {("bomb", cards[0])}
    if options["splitting"] == "no":
        used = bombs & set(cards)
        return {
            (kind, ranks)
            for kind, ranks in found
            if not used or (used == {ranks} and kind[:4] in "bomb four")
        }
    return found


def brute_beats(play, last, options):
    (kind, ranks), (last_kind, last_ranks) = play, last
    if (kind == "bomb") != (last_kind == "bomb"):
        return kind == "bomb"
    kinds = (last_kind, f"last_{last_kind}") if options["short"] == "any" else (last_kind,)
    return (
        kind in kinds and len(ranks) == len(last_ranks) and ORDER.index(ranks[0]) > ORDER.index(last_ranks[0])
    )


def plain(name):
    kind, body = name.split(":")
    return kind, "".join(dict.fromkeys(body))


def small_hand(rng):
    """From a few neighbouring ranks, so that runs, planes and bombs are common."""
    start, span = rng.randrange(9), rng.choice([3, 4, 5, 7])
    pool = [rank for rank in DECK if rank in ORDER[start : start + span]]
    return "".join(sorted(rng.sample(pool, min(rng.randint(3, 11), len(pool))), key=ORDER.index))


def test_every_selection_and_every_prompt_agree_with_a_brute_force():
    rng, kinds = random.Random(0), Counter()
    for _ in range(100):
        hand, last = small_hand(rng), rng.choice([None] * 5 + LAST_PLAYS)
        options = {
            "aces": rng.choice(["no", "yes"]),
            "fours": rng.choice("023"),
            "splitting": rng.choice(["yes", "yes", "no"]),
            "short": rng.choice(["any", "lead"]),
        }
        position = paodekuai(hand, "345", **options)
        if last:
            top = Laid(1, Play(reading(*last.split(":")), (), ""), is_lead=True)
            position.state = replace(position.state, tricks=replace(position.state.tricks, top=top))
        start, playable = position.state, set()
        for cards in parts_of(hand):
            legal = {
                each
                for each in brute_readings(cards, hand, options)
                if not last or brute_beats(each, plain(last), options)
            }
            playable |= legal
            assert (position.refusal(cards) is None) == bool(legal), (hand, cards, last, options)
            assert not legal or plain(position.events[0].public["reading"]) in legal
        assert {plain(name) for name in position.choices["readings"]} == playable, (hand, last, options)
        for hint in position.choices["hints"]:
            assert position.act(hint).events[0].public["reading"] == hint["reading"]
            position.state = start
        kinds.update(kind for kind, _ranks in playable)
    assert len(kinds) == 11


@pytest.mark.parametrize(
    ("hand", "cards", "name"),
    [
        ("333444555K9", "333444555K", "plane:444555"),
        ("3333", "3333", "bomb:3333"),
        ("33334K", "33334", "triple:333"),
    ],
)
def test_cards_with_two_readings_count_as_the_stronger(hand, cards, name):
    assert paodekuai(hand, "678").play(cards).events[0].public["reading"] == name


def test_hints_keep_sets_together_and_bombs_for_last():
    position = paodekuai("5KK", "3333668K").play("5")
    assert position.choices["readings"] == ["single:8", "single:K", "single:6", "bomb:3333"]
