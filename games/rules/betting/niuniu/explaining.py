"""The glossary, itemised results and reasons for refusals with which the butler explains Niu Niu."""

import re

from games.rules.betting.niuniu import hands
from games.rules.betting.niuniu.choices import BETS, COVERED
from games.rules.betting.niuniu.handbook import CONDITIONS
from games.rules.betting.niuniu.kinds import BULLS, KINDS, Kind
from games.rules.betting.niuniu.payloads import Duel
from games.rules.cards import Card, parse
from games.rules.contract import Json
from games.rules.contract import gettext_noop as _
from games.rules.explaining import Attempt, Item, Meaning, Query, Remark

_DIGITS = str.maketrans("一二两三四五六七八九", "1223456789")


def _meaning(kind: Kind) -> Meaning:
    aliases = []
    if kind in CONDITIONS:
        condition = Remark(CONDITIONS[kind])
    elif bull := BULLS.index(kind):
        text = _("Three cards add up to a multiple of 10, and the sum of the other two ends in %(digit)s.")
        condition, aliases = Remark(text, {"digit": bull % 10}), [f"牛{bull}"]
    else:
        condition, aliases = Remark(_("No three cards add up to a multiple of 10.")), ["没牛"]
    pays = Remark(_("It multiplies the stake by %(factor)s."), {"factor": kind.multiplier})
    return Meaning(kind.name, [condition, pays], hands.read(parse(kind.example)).groups, aliases)


GLOSSARY = [_meaning(kind) for kind in KINDS]


def itemise_banked(result: Json, seat: int) -> list[Item]:
    details = result["details"]
    if seat == details["hub"]:
        text = _("As the banker: bid %(bid)s × their bet %(bet)s × winning hand %(multiplier)s (%(kind)s)")
        items = []
        for duel in details["duels"]:
            values = duel | {"bid": details["bid"], "kind": (duel["kind"],)}
            items += [Item(Remark(text, values), f"{-duel['points']:+}"), *_tie(result, duel)]
        return items
    duel = next(duel for duel in details["duels"] if duel["seat"] == seat)
    return [
        Item(Remark(_("Banker's bid")), str(details["bid"])),
        Item(Remark(_("Your bet")), f"×{duel['bet']}"),
        _winning_hand(duel, won=duel["points"] > 0),
        *_tie(result, duel),
    ]


def itemise_for_all(result: Json, seat: int) -> list[Item]:
    duels, won = result["details"]["duels"], seat == result["details"]["hub"]
    payers = [Item(Remark(_("Seats that paid you")), f"×{len(duels)}")] if won else []
    ties = [item for duel in duels if won or duel["seat"] == seat for item in _tie(result, duel)]
    return [_winning_hand(duels[0], won=won), *payers, *ties]


def _tie(result: Json, duel: Duel) -> list[Item]:
    """The cards that parted two hands of one kind."""
    view, seats = result["view"], (duel["seat"], result["details"]["hub"])
    pair = [hands.read(view["players"][seat]["cards"], specials=view["specials"]) for seat in seats]
    lower, higher = sorted(pair, key=lambda reading: reading.strength)
    if lower.kind != higher.kind:
        return []
    values = {"higher": _written(higher.decider), "lower": _written(lower.decider)}
    return [Item(Remark(_("Same hand: %(higher)s beats %(lower)s"), values))]


def _written(card: Card) -> str:
    return "♦♣♥♠"[hands.SUITS.index(card[1])] + card[0].replace("T", "10")


def _winning_hand(duel: Duel, *, won: bool) -> Item:
    text = _("You won with %(kind)s") if won else _("You lost to %(kind)s")
    return Item(Remark(text, {"kind": (duel["kind"],)}), f"×{duel['multiplier']}")


def read(query: Query) -> Attempt | None:
    """Only a bet can be refused for a reason that is not plain to see."""
    if not re.search(r"下注|[下押压] ?\d+ ?倍|\bbet\b", text := query.text.translate(_DIGITS)):
        return None
    named = re.search(r"\d{1,3}", text)
    rule = _(
        "Bets go from 1 to %(most)s. Above 1, you and the banker must be able to pay them × %(covered)s."
    )
    return Attempt(
        {"type": "bet", "times": int(named[0]) if named else BETS[-1]},
        [Remark(rule, {"most": BETS[-1], "covered": COVERED.multiplier})],
    )
