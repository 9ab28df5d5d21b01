"""The tables whose frames a release records. No move is left to a bot, as bots may change."""

from games.registry import GAMES
from tests.compatibility.releases import CURRENT, RELEASES, load
from tests.compatibility.scene import FROM_A_POSITION, Scene, cheapest


def record(hall):
    known = {name for release in RELEASES if release != CURRENT for name in load(release, "frames.json.xz")}
    found = {game: _hand(hall, game, is_known=game in known).transcript() for game in GAMES}
    others = (room, stacks, requests, fleeing, position, pausing)
    return found | {play.__name__: play(hall).transcript() for play in others}


def _hand(hall, game, is_known):
    """Where an earlier release has the whole hand, its opening is enough to hold the fields added since."""
    players = GAMES[game].listing.game.min_seats
    scene = Scene(
        hall, players=players, room={"game": game, "options": {"size": "9"} if game == "go" else {}}
    )
    scene.deal()
    seat = scene.asked()
    scene.ping(seat)
    scene.send(seat, type="act", prompt=scene.state(seat)["prompt"]["id"], action={"type": "juggle"})
    scene.send(seat, type="act", prompt=999_999, action={})
    scene.send(seat, type="juggle")
    scene.send(seat, type="ready")
    scene.send(players, type="ready")
    scene.send(seat, **scene.answer(seat))
    if is_known:
        for _move in range(8):
            if (seat := scene.asked()) is not None:
                scene.answer(seat)
        scene.asked()
    else:
        scene.play_out(resign_after=24 if game in ("junqi", "junqi-flip") else None)
    return scene


def room(hall):
    scene = Scene(hall, players=3, room={"game": "niuniu", "seats": 4, "hands": 1, "name": "Back room"})
    users = [seat["user"] for seat in scene.state(0)["seats"][:3]]
    scene.send(1, type="add_bot", seat=3)
    scene.send(0, type="add_bot", seat=3, level="easy")
    scene.send(0, type="remove_bot", seat=3)
    for _there_and_back in range(2):
        scene.send(0, type="swap", seats=[2, 3])
    for words in ({"phrase": "hello"}, {"emoji": "tea"}, {"text": "开始吧"}, {"text": ""}):
        scene.send(1, type="say", **words)
    scene.send(0, type="dissolve")
    scene.send(1, type="vote", agree=False)
    scene.send(0, type="hand_over", user=users[1])
    scene.deal()
    scene.answer(seat := scene.asked())
    for on in (True, False):
        scene.send(seat, type="autoplay", on=on)
    scene.play_out()
    scene.send(0, type="ready")
    scene.send(0, type="rematch")
    scene.send(1, type="remove", user=users[2])
    scene.depart(0, type="leave")
    scene.depart(1, type="dissolve")
    scene.expect_close(2)
    scene.expect_close(3)
    return scene


def stacks(hall):
    scene = Scene(hall, players=2, match=cheapest("holdem"))
    scene.send(0, type="ready", buy_in=1)
    scene.deal(buy_in=600, wishes={"entry": "post"})
    scene.play_out()
    scene.send(0, type="sit_out", on=True)
    return scene


def requests(hall):
    scene = Scene(hall, players=2, room={"game": "xiangqi", "options": {"time": "3+2"}})
    scene.deal()
    scene.answer(first := scene.asked())
    for wanted, answer in (("draw", "decline"), ("takeback", "accept"), ("resign", None)):
        scene.ping(first)
        state = scene.state(first)
        action = next(each for each in state["view"]["may"] if each["type"] == wanted)
        scene.send(first, type="interject", hand=state["hand"], action=action)
        scene.ping(1 - first)
        if answer:
            scene.answer(1 - first, {"type": answer})
    return scene


def fleeing(hall):
    scene = Scene(hall, players=2, match=cheapest("gomoku"))
    scene.deal()
    scene.answer(scene.asked())
    scene.send(0, type="leave", flee=False)
    scene.depart(0, type="leave")
    scene.until(lambda state: state["result"])
    return scene


def position(hall):
    scene = Scene(hall, players=2, room=FROM_A_POSITION)
    scene.deal()
    scene.play_out(resign_after=4)
    return scene


def pausing(hall):
    scene = Scene(hall, players=2, room={"game": "gomoku"})
    scene.deal()
    for seat in scene.seats:
        scene.send(seat, type="pause")
    scene.send(0, type="unpause")
    scene.answer(scene.asked())
    scene.asked()
    return scene
