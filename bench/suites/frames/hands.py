"""A hand that seat 0 wins, as the frames that it is sent. The same on every run."""

from collections.abc import Iterator
from itertools import count
from uuid import UUID

from games.registry import GAMES
from games.tables.engine import frames, hands
from games.tables.engine.changes import Act, Deal, Resume
from games.tables.engine.payloads import StateFrame
from games.tables.engine.state import Player, Seat, Table, Terms
from lobby.catalogue import services as catalogue

ONE_OF_EACH_FAMILY = ("doudizhu", "mahjong-sichuan", "holdem", "niuniu", "xiangqi")
_AVATARS = ("tiger", "rabbit", "ox", "dragon", "horse", "rat", "goat", "monkey", "dog")


def won_hand(game: str) -> list[StateFrame]:
    """From the table before the deal to the result, each with its events."""
    played = (list(_play(game, f"{seed:02x}")) for seed in range(256))
    return next(sent for sent in played if (result := sent[-1]["result"]) and result["points"][0] > 0)


def _play(game: str, seed: str) -> Iterator[StateFrame]:
    listing, bots = GAMES[game]
    players = [Player(seat + 1, f"茶客{seat + 1}", _AVATARS[seat]) for seat in range(listing.seats)]
    seats = tuple(Seat(player, newcomer=False, ready=True, nodes=("node",)) for player in players)
    table = Table("table", Terms(game, "practice", len(seats), catalogue.options(listing, {})), seats, seed)
    yield frames.state_frame(table, 0, (), 0)

    stacks = [table.buy_in.usual] * len(seats) if table.buy_in else None
    table, events = hands.deal(table, Deal(str(UUID(int=1)), table.game.version, None, seed, stacks), 0)
    for number in count(1):
        finished = hands.finish(table, None)
        yield frames.state_frame(finished or table, 0, events, 0) | {"seq": number}
        if finished or not (hand := table.hand):
            return
        change: Act | Resume = Resume()
        if hand.asked:
            seat = min(hand.asked)
            choices = {**hand.asked[seat].prompt.choices, "default": hand.asked[seat].prompt.default}
            policy = bots.easy if seat else bots.normal
            change = Act(seat, policy(table.game.view(hand.state, seat), seat, choices))
        table, events = hands.play(table, change, 0)
