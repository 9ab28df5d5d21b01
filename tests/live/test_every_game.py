"""Every game for beans, through nothing but the public interface."""

import pytest

from games.registry import GAMES
from tests.support.hall import deal, eventually, play
from tests.support.mixed_play import WITH_TIERS


@pytest.fixture(params=WITH_TIERS)
def players(request, hall):
    game = next(each for each in hall.guest().api("GET", "games/") if each["id"] == request.param)
    usual_seats = GAMES[request.param].listing.seats
    clients = [hall.guest() for _ in range(game["min_seats"] if game["open_seating"] else usual_seats)]
    for client in clients:
        client.api("POST", "match/", game=game["id"], tier=game["tiers"][0]["id"])
    for client in clients:
        client.sit(client.api("GET", "match/")["table"])
    deal(*clients)
    yield clients
    for client in clients:
        if client.state["seat"] is not None:
            client.send(type="leave")
            client.until(lambda state: state["seat"] is None)


def assert_paid(clients, seats, result):
    assert sum(result["points"]) == sum(result["beans"]) == 0
    for client, seat in zip(clients, seats, strict=True):
        wallet = {"balance": 10_000 + result["beans"][seat], "held": 0}
        assert eventually(lambda client=client, wallet=wallet: client.api("GET", "wallet/") == wallet)


@pytest.fixture
def by_match(request):
    return GAMES[request.node.callspec.params["players"]].listing.game.staked_by_match


def wallets(clients, part):
    return [client.api("GET", "wallet/")[part] for client in clients]


@pytest.mark.sampled
def test_defaults_alone_finish_a_hand_and_it_is_paid(players, by_match):
    play(*players)
    result = players[0].state["result"]
    if by_match:
        assert (result["beans"], result["by_match"]["stakes"]) == (None, "held")
        assert all(wallets(players, "held"))
    else:
        assert_paid(players, [client.state["seat"] for client in players], result)


@pytest.mark.sampled
def test_a_leaver_pays_the_result_and_loses_the_seat(players, by_match):
    seats = [client.state["seat"] for client in players]
    leaver, *stayers = players
    leaver.send(type="leave")
    leaver.until(lambda state: state["seat"] is None)
    play(*stayers)
    assert stayers[0].state["result"]["players"][seats[0]]["fled"]
    if by_match:
        # Once the others have gone too, autoplay finishes the match for all.
        for client in stayers:
            client.send(type="leave")
            client.until(lambda state: state["seat"] is None)
        eventually(lambda: not any(wallets(players, "held")), seconds=120)
        balances = wallets(players, "balance")
        assert sum(balances) == 10_000 * len(players)
        assert max(balances) > 10_000
        return
    assert stayers[0].state["seats"][seats[0]] is None
    assert_paid(players, seats, stayers[0].state["result"])
