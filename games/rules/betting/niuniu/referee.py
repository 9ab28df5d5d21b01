"""Classify five cards for the command `bowang judge niuniu_hands`."""

from games.rules.betting.niuniu.hands import read
from games.rules.betting.niuniu.kinds import BULLS
from games.rules.cards import read_cards
from games.rules.contract import Illegal, Json, gettext_noop


def judge_hand(case: Json) -> Json:
    cards = read_cards(case.get("cards"))
    if len(cards) != 5:
        raise Illegal("card_count", gettext_noop("A Niu Niu hand has five cards."))
    verdict = {"bull": BULLS.index(read(cards, specials=False).kind)}
    kind = read(cards).kind
    return verdict if kind in BULLS else {**verdict, "special": kind.id}
