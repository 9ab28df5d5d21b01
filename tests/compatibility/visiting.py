"""Asking a hall what it once answered."""

import re

from games.registry import GAMES
from tests.compatibility.covering import Comparison
from tests.support.hall import Client, deal, eventually, play

METRICS_TOKEN = "only-for-tests-of-metrics"


def ask(hall, token, request, body):
    """The status, and the reply unless it is a page."""
    reply = hall.request(*request.split(), {"Authorization": f"Bearer {token}"} if token else {}, json=body)
    return reply.status_code, reply.json() if "json" in reply.headers["Content-Type"] else None


def metric_names(hall):
    text = hall.request("GET", "/metrics", {"Authorization": f"Bearer {METRICS_TOKEN}"}).text
    return re.findall(r"^# TYPE (bowang_\w+ \w+)$", text, re.MULTILINE)


def differences(hall, answers, changed_games=()):
    """A hand whose rules have changed cannot be dealt again, so its verification need only find no fault."""
    for note in answers:
        status, reply = ask(hall, note["token"], note["request"], note["body"])
        expected = {"passed": True} if note.get("game") in changed_games else note["reply"]
        wording = {"message"} | ({"name"} if "statement" in note["request"] else set())
        comparison = Comparison(loose=wording, growing={"titles"})
        for gap in comparison.gaps(
            {"status": note["status"], "reply": expected}, {"status": status, "reply": reply}
        ):
            yield f"{note['request']}: {gap}"


def finish(hall, open_hand):
    """Plays the hand out if it goes on. Either way, each player must end up with what is theirs."""
    players = [Client(hall, seat["token"]) for seat in open_hand["seats"]]
    goes_on = players[0].api("GET", "wallet/")["held"] and _is_as_it_was(players, open_hand)
    if goes_on:
        play(*players)
    for player, seat in zip(players, open_hand["seats"], strict=True):
        won = player.state["result"]["beans"][player.state["seat"]] if goes_on else 0
        _assert_paid(player, seat, won)
        (hand,) = player.api("GET", "hands/")["results"]
        assert (hand["id"], hand["void"]) == (seat["state"]["hand"], not goes_on)
    return bool(goes_on)


def finish_match(hall, open_match):
    """Plays on until the stakes that were held through its earlier hands are paid."""
    players = [Client(hall, seat["token"]) for seat in open_match["seats"]]
    assert _is_as_it_was(players, open_match)
    play(*players, choose=like_the_bot(open_match["game"]))
    while not is_paid(players[0].state):
        deal(*players)
        play(*players, choose=like_the_bot(open_match["game"]))
    for player, seat in zip(players, open_match["seats"], strict=True):
        _assert_paid(player, seat, player.state["result"]["beans"][player.state["seat"]])


def finish_tournament(hall, open_tournament):
    """Plays its last game out. Returns the standings."""
    players = [Client(hall, seat["token"]) for seat in open_tournament["seats"]]
    assert _is_as_it_was(players, open_tournament)
    play(*players, choose=like_the_bot(open_tournament["game"]))
    eventually(lambda: players[0].api("GET", open_tournament["url"])["status"] == "finished")
    return players[0].api("GET", f"{open_tournament['url']}standings/")["results"]


def is_paid(state):
    """Of a hand that has ended: whether no stakes are held for the rest of a match."""
    return (state["result"].get("by_match") or {}).get("stakes") != "held"


def like_the_bot(game):
    return lambda state: GAMES[game].bot(state["view"], state["seat"], state["prompt"])


def _assert_paid(player, seat, won):
    wallet = eventually(lambda: not (now := player.api("GET", "wallet/"))["held"] and now)
    assert wallet["balance"] == seat["wallet"]["balance"] + seat["wallet"]["held"] + won


def _is_as_it_was(players, open_hand):
    for player, seat in zip(players, open_hand["seats"], strict=True):
        state = player.sit(open_hand["table"]).until(lambda state: state["view"] or state["result"])
        if state["result"]:
            return False
        kept = {key: seat["state"][key] for key in ("hand", "seat", "commitment", "view", "prompt")}
        assert list(Comparison(loose={"ms_left", "hints"}).gaps(kept, state)) == []
    return True
