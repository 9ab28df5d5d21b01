"""Write a hand of Hold'em as a Poker Hand History (PHH), with ???? for cards that its viewer never saw."""

import json
from collections import Counter

from games.rules.betting.holdem.payloads import PlayerView, View
from games.rules.records import Format, Played

_STREETS = {"flop": slice(0, 3), "turn": slice(3, 4), "river": slice(4, 5)}
_DEEDS = {"fold": "f", "check": "cc", "call": "cc", "muck": "sm", "show": "sm {cards}"}
_DEEDS |= dict.fromkeys(("bet", "raise"), "cbr {amount}")
_BLINDS = ("small_blind", "big_blind", "post")


def write(played: Played) -> str:
    view: View = played.view
    seated = {seat: player for seat, player in enumerate(view["players"]) if player}
    players = dict(sorted(seated.items(), key=lambda each: (each[0] <= view["button"], each[0])))
    ante = max((amount for kind, _seat, amount in view["log"] if kind == "ante"), default=0)
    stacks = _stacks(view, players)
    all_in = {seat for seat, chips in _made_up(view).items() if chips + ante == stacks[seat]}
    fields: dict[str, object] = {
        "variant": "NT",
        "ante_trimming_status": True,
        "antes": [ante] * len(players),
        "blinds_or_straddles": _blinds(view, list(players)),
        "min_bet": view["blinds"][1],
        "starting_stacks": list(stacks.values()),
        "actions": _actions(view, players, all_in),
        "venue": "Bowang",
        "seats": [seat + 1 for seat in players],
        "seat_count": len(view["players"]),
        "players": [played.names[seat] for seat in players],
    }
    if when := played.ended_at:
        fields |= {"year": when.year, "month": when.month, "day": when.day}
    if view["over"]:
        fields["finishing_stacks"] = [each["stack"] for each in players.values()]
    # These values are written alike in JSON and in TOML.
    return "".join(f"{name} = {json.dumps(value, ensure_ascii=False)}\n" for name, value in fields.items())


def _blinds(view: View, order: list[int]) -> list[int]:
    """A post is negative, as it does not move the first turn. Heads-up, PHH lists them in reverse."""
    blinds = dict(zip(view["blind_seats"], view["blinds"], strict=True))
    blinds |= {seat: -view["blinds"][1] for kind, seat, _amount in view["log"] if kind == "post"}
    blinds |= {seat: chips if seat in blinds else -chips for seat, chips in _made_up(view).items()}
    return [blinds.get(seat, 0) for seat in (order[::-1] if len(order) == 2 else order)]


def _made_up(view: View) -> dict[int, int]:
    """Here a short big blind is called in full. PHH cannot say so, so the first to pay the most posts it."""
    bets, made_up = Counter[int](), dict[int, int]()
    for kind, seat, amount in view["log"]:
        if seat is None or kind == "raise":
            break
        if kind not in (*_BLINDS, "call"):
            continue
        if kind == "call" and bets[seat] + amount > max(bets.values(), default=0):
            made_up = {seat: bets[seat] + amount}
        bets[seat] += amount
    return made_up


def _stacks(view: View, players: dict[int, PlayerView]) -> dict[int, int]:
    """As the hand began."""
    stacks, bets = {seat: each["stack"] - each["won"] for seat, each in players.items()}, Counter[int]()
    for kind, seat, amount in view["log"]:
        if seat is None:
            bets.clear()
        else:
            chips: int = {"return": -amount, "win": 0, "raise": amount - bets[seat]}.get(kind, int(amount))
            stacks[seat] += chips
            bets[seat] += 0 if kind == "ante" else chips
    return stacks


def _actions(view: View, players: dict[int, PlayerView], all_in: set[int]) -> list[str]:
    """`all_in` are those whose call is written as a post, and took all their chips."""
    label = {seat: f"p{place}" for place, seat in enumerate(players, 1)}
    cards = {
        seat: "".join(each["hand"]["cards"]) if each["hand"] else "????" for seat, each in players.items()
    }
    actions = [f"d dh {label[seat]} {cards[seat]}" for seat in players]
    for kind, seat, amount in view["log"]:
        if seat is None:
            actions.append(f"d db {''.join(view['board'][_STREETS[kind]])}")
        elif kind in _DEEDS and not (kind == "call" and seat in all_in):
            actions.append(f"{label[seat]} {_DEEDS[kind].format(amount=amount, cards=cards[seat])}")
    return actions


FORMATS = (Format("phh", "PHH", "phh", write),)
