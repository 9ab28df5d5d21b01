"""Put the games behind the lobby's doors, for the front page. All is plain data, for `include_cached`."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from games.rules import doors
from games.rules.doors import Door
from games.rules.listing import Listing, Tier
from lobby.catalogue import services as catalogue


@dataclass(frozen=True)
class Card:
    """The ways to play one game."""

    game: str
    tiers: list[tuple[Tier, int, int]]
    """Each with how many are playing and waiting."""
    offer_guide: bool
    is_starred: bool
    levels: dict[str, str]
    """Of its bots, each with its name."""
    level: str

    @property
    def listing(self) -> Listing:
        """Its tiers are the defaults, and not the operator's."""
        return catalogue.known(self.game)


@dataclass(frozen=True)
class Doorway:
    door: Door
    cards: list[Card]
    shown: str
    """The game that it opens at."""
    is_open: bool

    @property
    def name(self) -> str:
        return self.door.name if len(self.cards) > 1 else self.cards[0].listing.name

    @property
    def playing(self) -> int:
        return sum(playing for card in self.cards for _tier, playing, _waiting in card.tiers)


def door_of(listed: Listing) -> Door:
    return listed.door or doors.BY_PIECES[listed.pieces]


def in_order(listings: Sequence[Listing], starred: Collection[str]) -> list[Listing]:
    """Favourites first, and then by door."""
    return sorted(
        listings, key=lambda each: (each.game.id not in starred, doors.IN_ORDER.index(door_of(each)))
    )


def by_door(cards: Sequence[Card], *, played: Sequence[str], opened: str) -> list[Doorway]:
    """A door opens at the game that was asked for, or else a favourite, or else the one played last."""
    behind: dict[Door, list[Card]] = {}
    for card in cards:
        behind.setdefault(door_of(card.listing), []).append(card)
    preferred = [opened, *(card.game for card in cards if card.is_starred), *played]
    doorways = []
    for door, own in behind.items():
        games = [card.game for card in own]
        shown = next((game for game in preferred if game in games), games[0])
        doorways.append(Doorway(door, own, shown, is_open=shown == opened))
    return doorways


def one_each(cards: Sequence[Card], *, opened: str) -> list[Doorway]:
    """What a search finds."""
    return [Doorway(door_of(card.listing), [card], card.game, card.game == opened) for card in cards]
