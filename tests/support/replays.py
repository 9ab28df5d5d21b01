"""Finished hands of any game, played by the bots' policies."""

from games.registry import GAMES
from games.rules.records import Record
from games.tables.models import HandRecord
from games.tables.replays import history
from games.tables.replays.hand_access import Viewing
from lobby.history import study


def seated(drive, game, **terms):
    listing = GAMES[game].listing
    players = max(min(listing.seats, 3), listing.game.min_seats)
    return drive(players=players, game=game, **{"kind": "room"} | terms)


def finished(drive, game, **terms):
    table = seated(drive, game, **terms).deal()
    table.play_out()
    return table


def downloaded(table, seat=0):
    return history.document(Viewing(HandRecord.objects.get(id=table.table.last.id), seat))


def signed_record():
    """What the address of an imported game carries."""
    return study.signed(GAMES["xiangqi"].listing, Record({}, ["h2e2"], ["W" * 40, "王" * 40]))
