"""The immutable state of a table. Times are milliseconds since 1970."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from games.registry import GAMES
from games.rules.contract import BuyIn, Event, Game, Json, Outcome, Payload, Prompt, Setup, Turn
from games.rules.listing import Tier
from games.rules.script import Line
from games.rules.values import changed
from games.tables.engine.payloads import Result
from games.tables.engine.room_state import RoomState


@dataclass(frozen=True)
class Terms:
    """What a table plays. It is copied in at the opening, so later changes to a tier leave it alone."""

    game: str
    kind: Literal["practice", "match", "room", "tournament"]
    """Names its format. "match" is a quick match: for beans or, with no tier, on the bots' ladder."""
    seats: int
    options: Mapping[str, str]
    tier: Tier | None = None
    forfeit_percent: int = 100
    """How much of a forfeit's beans the players who stayed receive."""
    spectators: bool = True
    name: str = ""
    hands: int | None = None
    """How many make up a room's score card."""
    turn_seconds: int | None = None
    """The least that any turn lasts, where a table wants longer than the game gives."""
    guided: bool = False
    """The butler talks a newcomer through each prompt."""
    minutes: int | None = None
    """A room's card ends with the hand that is in play after this long."""
    match: bool = False
    """A room's card ends with the game's own match."""
    wait_seconds: int = 0
    """How long a room's clock waits for a player who has lost the connection."""
    counter: bool = True
    hints: bool = True
    chat: bool = True
    owner: str = ""
    """A name that only its owner understands: see `games.tables.owners`. A room with one has no host."""
    slow: bool = False
    """Bots and pauses take longer, at a practice table whose player asked for that."""
    cued: Literal["", "duplicate", "freezeout"] = ""
    """It deals only on its owner's `Cue`: the same deal as other tables, or for an event's chips."""


@dataclass(frozen=True)
class Player:
    user: int | None
    """None for a bot."""
    name: str
    avatar: str
    level: str | None = None
    """A bot's `Level`."""


@dataclass(frozen=True)
class Seat:
    player: Player | None = None
    newcomer: bool = True
    """The player has not been dealt a hand here yet."""
    score: int = 0
    ready: bool = False
    entropy: str = ""
    buy_in: int | None = None
    wishes: Mapping[str, str] = field(default_factory=dict)
    stack: int = 0
    """Between hands, in a game with a buy-in."""
    sitting_out: bool = False
    waiting_since: int = 0
    nodes: tuple[str, ...] = ()
    """The nodes that hold a socket to this seat."""
    away_since: int = 0
    autoplay: bool = False
    stand_in: bool = False
    """Autoplay has the seat because its player is absent, and gives it back when they return."""
    expiries: int = 0
    fled: bool = False
    """The player has left a hand, or a match that holds their stake, and the seat is kept until that ends."""
    left_freely: bool = False
    """Their part was over when they did."""

    @property
    def user(self) -> int | None:
        """Whoever holds this seat and may act in it."""
        return self.player.user if self.player and not self.fled else None

    @property
    def is_bot(self) -> bool:
        return self.player is not None and self.player.user is None

    @property
    def automatic(self) -> bool:
        return self.autoplay or self.fled or self.is_bot

    @property
    def away(self) -> bool:
        return self.user is not None and not self.nodes


class Asked(NamedTuple):
    id: int
    prompt: Prompt
    at: int


@dataclass(frozen=True)
class LiveHand:
    id: str
    seed: str
    entropy: tuple[str, ...]
    players: tuple[int, ...]
    limits: tuple[int, ...] | None
    """The beans that each seat has in escrow."""
    outdated: bool
    """Dealt under other rules than these: it cannot go on, and is to be voided."""
    stacks: tuple[int, ...] | None = None
    state: Any = None
    turn: Turn = field(default_factory=lambda: Turn(-1, 0, ()))
    clock_from: int = 0
    added_ms: int = 0
    """What the room adds to this turn."""
    outcome: Outcome | None = None
    stepped_at: int = 0
    shown_at: int = 0
    """When everybody last saw something happen."""
    asked: Mapping[int, Asked] = field(default_factory=dict)
    expired: frozenset[int] = frozenset()
    """The seats that have run out of this clock. One turn is one expiry, however many prompts it holds."""
    excused: Mapping[int, int | None] = field(default_factory=dict)
    """As `Game.excused` gives them."""
    setup: Setup | None = None
    script: tuple[Line, ...] = ()
    """What has been done since the deal, for the replay."""
    events: tuple[Event, ...] = ()
    """Since the deal. They are kept only for a game whose bots remember."""

    @property
    def clock_until(self) -> int:
        return self.clock_from + self.turn.seconds * 1000

    def elapsed_ms(self, at: int) -> int:
        """The time that a room adds to a turn is spent first, so that it costs nothing from a time bank."""
        return max(at - self.clock_from - self.added_ms, 0)


@dataclass(frozen=True)
class Finished:
    id: str
    views: list[Payload | None]
    """Each seat's, and then a spectator's."""
    result: Result
    users: list[int | None]
    """Who held each seat as it ended."""


@dataclass(frozen=True)
class Match:
    """A match's standing. It belongs to the seats, so it outlives an absence or a change of player."""

    played: int
    points: tuple[int, ...]
    levels: tuple[str, ...] = ()
    """Each side's."""
    places: tuple[int, ...] = ()
    """Empty until the match is over."""
    deposits: tuple[int, ...] = ()
    """What each seat has lying on the table. It is not in `points` until somebody wins it."""


@dataclass(frozen=True)
class Table:
    id: str
    terms: Terms
    seats: tuple[Seat, ...]
    """A move seldom changes them, and what is worked out from them is kept until one does."""
    seed: str
    """For the next hand. Its hash is public; it is not."""
    position: int = 0
    changed_at: int = 0
    seq: int = 0
    """Counts the changes that a spectator could see."""
    private_seqs: Mapping[int, int] = field(default_factory=dict)
    """Counts, by seat, the further changes that it could see."""
    prompts: Mapping[int, int] = field(default_factory=dict)
    """Counts each seat's prompts."""
    answers: tuple[tuple[int, int | None, Json], ...] = ()
    """Each seat, prompt (if any) and action since the deal, so that a repeat is acknowledged again."""
    hand: LiveHand | None = None
    last: Finished | None = None
    carry: Json | None = None
    match: Match | None = None
    stakes: tuple[int, ...] | None = None
    """The beans that each seat has in escrow until the match ends, in a game that is staked by the match."""
    closed: bool = False
    held: bool = False
    """Waiting for the end of maintenance."""
    room: RoomState = field(default_factory=RoomState)
    """Other kinds of table leave it as it is."""
    has_cue: bool = False
    """From a `Cue` until the deal that it allows."""

    @property
    def is_room(self) -> bool:
        return self.terms.kind == "room"

    @property
    def is_freezeout(self) -> bool:
        return self.terms.cued == "freezeout"

    @property
    def shares_deals(self) -> bool:
        return self.terms.cued == "duplicate"

    @property
    def keeps_seats(self) -> bool:
        """For those who leave, also between hands."""
        return self.stakes is not None or self.is_freezeout

    @property
    def is_paused(self) -> bool:
        return self.room.pause is not None and self.room.pause.since is not None

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.terms.game].listing.game

    @property
    def counts_by_match(self) -> bool:
        return self.game.staked_by_match and self.game.has_match(self.terms.options)

    @property
    def users(self) -> set[int]:
        return {seat.user for seat in self.seats if seat.user is not None}

    @property
    def occupied(self) -> tuple[int, ...]:
        return tuple(index for index, seat in enumerate(self.seats) if seat.player)

    @property
    def in_next_hand(self) -> tuple[int, ...]:
        if self.is_freezeout:
            return tuple(index for index in self.occupied if self.seats[index].stack)
        return tuple(index for index in self.occupied if not self.seats[index].sitting_out)

    @property
    def players_needed(self) -> int:
        return self.game.min_seats if self.game.open_seating else len(self.seats)

    @property
    def buy_in(self) -> BuyIn | None:
        if self.is_freezeout:
            return None
        allowed, tier = self.game.buy_in(self.terms.options), self.terms.tier
        return (
            changed(allowed, most=min(allowed.most, tier.cap // tier.base)) if allowed and tier else allowed
        )

    @property
    def excused(self) -> Mapping[int, int | None]:
        """The seats whose part in the open hand is over, with the most points that each can still lose."""
        return self.hand.excused if self.hand else {}

    def seat_of(self, user: int) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat.player and seat.player.user == user and not seat.fled:
                return index
        return None

    def house_stake(self, limits: Sequence[int]) -> int:
        """The part of these stakes that is the bots'."""
        return sum(limit for index, limit in enumerate(limits) if self.seats[index].is_bot)

    def is_playing(self, seat: int) -> bool:
        return self.hand is not None and seat in self.hand.players

    def would_flee(self, seat: int) -> bool:
        return self.stakes is not None or (self.is_playing(seat) and seat not in self.excused)

    def with_seat(self, index: int, **changes: Any) -> "Table":
        seats = list(self.seats)
        seats[index] = changed(seats[index], **changes)
        return changed(self, seats=tuple(seats))

    def with_room(self, **changes: Any) -> "Table":
        return changed(self, room=changed(self.room, **changes))

    def with_hand(self, **changes: Any) -> "Table":
        assert self.hand
        return changed(self, hand=changed(self.hand, **changes))
