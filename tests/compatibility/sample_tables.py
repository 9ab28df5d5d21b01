"""The sample hall's tables: a finished hand of every game, and those that are left in play."""

from games.registry import GAMES
from tests.compatibility.notes import note, reads, token_of
from tests.compatibility.scene import FROM_A_POSITION, Scene, cheapest
from tests.compatibility.visiting import is_paid


def finished(hall):
    """Their notes, and everybody who played."""
    notes, players = [], []
    for scene in _finished_scenes(hall):
        first, hand = scene.clients[0], scene.state(0)["hand"]
        for seat in scene.seats:
            scene.depart(seat, type="leave")
        share = first.api("POST", f"hands/{hand}/share/")["token"]
        players += scene.clients[: len(scene.seats)]
        notes += [
            *reads(first, f"hands/{hand}/"),
            note(hall, None, f"GET /api/v1/shared/{share}/verification/") | {"game": scene.game},
            note(hall, None, f"GET /shared/{share}/replay/"),
        ]
    return notes, players


def _finished_scenes(hall):
    for game, entry in GAMES.items():
        scene = _dealt(hall, game)
        scene.play_out(resign_after=24 if game in ("go", "junqi", "junqi-flip") else None)
        while not is_paid(scene.state(0)):
            scene.deal()
            scene.play_out()
        assert scene.state(0)["result"]["beans"] or not entry.listing.tiers
        yield scene
    scene = Scene(hall, players=2, room=FROM_A_POSITION)
    scene.deal()
    scene.play_out(resign_after=4)
    yield scene


def open_hand(hall):
    return _left_open(_dealt(hall, "doudizhu2"))


def open_match(hall):
    """Its stakes have been held since its first hand, and it is in its third."""
    scene = _dealt(hall, "mahjong-riichi")
    for _hand in range(2):
        scene.play_out()
        scene = _dealt(hall, scene.game) if is_paid(scene.state(0)) else scene
        scene.deal()
    return _left_open(scene)


def as_left(game, players):
    """What `visiting` needs in order to go on with a hand."""
    for player in players:
        player.send(type="ping")
        player.next("pong")
    seats = [
        {"token": token_of(player), "wallet": player.api("GET", "wallet/"), "state": player.state}
        for player in players
    ]
    return {"game": game, "table": players[0].table, "seats": seats}


def _dealt(hall, game):
    listing = GAMES[game].listing
    table = {"match": cheapest(game)} if listing.tiers else {"room": {"game": game}}
    players = listing.game.min_seats if listing.game.open_seating else listing.seats
    scene = Scene(hall, answers_optional=False, players=players, **table)
    scene.deal()
    return scene


def _left_open(scene):
    for _move in range(7):
        scene.answer(scene.asked())
    scene.asked()
    return as_left(scene.game, scene.clients)
