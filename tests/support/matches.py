"""A 掼蛋 match in a real hall, one hand old."""

from tests.support.hall import deal


def after_one_hand(*sites):
    """A guest at each site, and bots in the other seats. Autoplay has played for them all."""
    host, *others = players = [site.guest() for site in sites]
    room = host.api("POST", "rooms/", game="guandan", match=True, wait_seconds=180)
    for each in others:
        each.api("POST", f"rooms/{room['code']}/join/")
    for each in players:
        each.sit(room["table"])
    for seat in range(len(players), 4):
        host.send(type="add_bot", seat=seat, level="easy")
    deal(*players)
    for each in players:
        each.send(type="autoplay", on=True)
    for each in players:
        each.until(lambda state: state["result"])
    assert host.state["match"]["played"] == 1
    assert host.state["match"]["levels"] != ["2", "2"]
    return players


def standing(client):
    """As the table's socket and the score card's route each tell it."""
    card = client.api("GET", f"score-cards/{client.state['room']['card']}/")
    assert card["levels"] == client.state["match"]["levels"]
    return client.state["match"], card


def assert_carries_on(match, *players):
    deal(*players)
    for each in players:
        assert (each.state["match"], each.state["view"]["levels"]) == (match, match["levels"])
