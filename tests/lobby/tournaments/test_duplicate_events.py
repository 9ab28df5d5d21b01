"""Duplicate events, played through the director and real tables, and what can be fetched of their deals."""

import json
import re
from itertools import product
from uuid import UUID

from asgiref.sync import async_to_sync
from django.urls import URLResolver, get_resolver

from games.rules.chance import commitment
from games.tables import access as tables
from games.tables import seating
from games.tables.engine import frames, machine
from games.tables.models import HandRecord, ScoreCard
from games.tables.replays import hand_access, history
from games.tables.storage import store
from lobby.tournaments import entries, tasks
from tests.support.butler import Asker
from tests.support.callers import Caller, browser_of
from tests.support.tournaments import EventRig, by_default

OWN_LISTS = re.compile(
    r"(api/v1/)?(hands|history|score-cards|seat|account/export|me/export|butler|tournaments|today|insights)/"
)
"""The addresses with nothing to fill in that tell of somebody's play."""


def bidding_three(game, frame):
    """The landlord then leads single cards, and the farmers pass, keeping all theirs."""
    return frame["prompt"]["actions"][-1] if frame["view"]["phase"] == "bid" else by_default(game, frame)


def duplicate(club, players=6, rounds=1, hands=1):
    rig = EventRig(club, "doudizhu", "duplicate", players, rounds=rounds, hands=hands).start()
    tasks.direct_tournaments()
    return rig


def addresses(patterns, prefix=""):
    for each in patterns:
        route = prefix + str(each.pattern)
        yield from addresses(each.url_patterns, route) if isinstance(each, URLResolver) else [route]


@async_to_sync
async def streamed(reply):
    return b"".join([chunk async for chunk in reply.streaming_content])


def fetch_everything(rig, user, hand_id, table_id):
    """By address, all that this player is told: each that takes the id of anything here, and the butler."""
    ids = {
        "tournament|event": [rig.id],
        "club": [rig.club.club.pk],
        "uuid:.*table.*": [table_id],
        "uuid:.*card.*": list(ScoreCard.objects.values_list("pk", flat=True)),
        "uuid:key": [hand_id],
    }
    client, told = browser_of(user), {}
    for route in addresses(get_resolver().url_patterns):
        blanks = re.findall(r"<([^>]*)>", route)
        choices = [
            next((own for name, own in ids.items() if re.fullmatch(f"(int:)?({name})(_id)?", blank)), [])
            for blank in blanks
        ]
        is_about_play = (
            re.search("uuid|tournament|card|standings", route) if blanks else OWN_LISTS.match(route)
        )
        for values in product(*choices) if is_about_play else ():
            query = {"steps": "true"} if "download" in route else {}
            reply = client.get("/" + re.sub(r"<[^>]*>", "{}", route).format(*values), query)
            reply = client.post(reply.request["PATH_INFO"]) if "export" in route else reply
            assert reply.status_code < 500, route
            told[route] = (streamed(reply) if reply.streaming else reply.content).decode(errors="replace")
    asker = Asker(user)
    for question in ("how was my last hand scored", "what cards do they have", "what should I play"):
        asker(question, hand=hand_id, table=table_id)
        told[question] = asker.html
    caller = Caller(user)
    told["advice"] = json.dumps(caller("post", f"tables/{table_id}/advice/", prompt=1))
    told["share"] = json.dumps(caller("put", f"hands/{hand_id}/share/"))
    return told


def showing(told, seed, cards):
    return {
        route
        for route, text in told.items()
        if seed in text or all(re.search(rf"(\"|&quot;){card}(\"|&quot;)", text) for card in cards)
    }


def test_nothing_that_can_be_fetched_shows_a_deal_before_every_table_has_played_it(club, monkeypatch):
    rig, sent, apply = duplicate(club), [], machine.apply

    def and_frame(table, row):
        step = apply(table, row)
        sent.append(step)
        return step

    monkeypatch.setattr(machine, "apply", and_frame)
    quick, slow = rig.tables()
    rig.choose = bidding_three
    rig.play_table(quick.id)
    tasks.direct_tournaments()
    hand = store.load(quick.id).hand
    assert hand.turn.is_held
    landlord, farmer = hand.state.landlord, (hand.state.landlord + 1) % 3
    cards, by_id = hand.state.tricks.cards[farmer], {user.pk: user for user in rig.users}
    player = by_id[quick.seats[landlord].user]

    def frames_sent():
        return {
            "frames": json.dumps(
                [
                    frames.state_frame(each.after, seat, each.events, 0)
                    for each in sent
                    for seat in (landlord, None)
                ]
            )
        }

    assert not showing(frames_sent(), hand.seed, cards)
    for user in (player, by_id[slow.seats[farmer].user], rig.organiser):
        assert not tables.may_watch(quick, {user.pk})
        assert not showing(fetch_everything(rig, user, hand.id, quick.id), hand.seed, cards)
    assert not HandRecord.objects.exclude(result=None).exists()
    assert (ScoreCard.objects.count(), rig.scores()) == (0, [0] * 6)

    rig.play_out()
    found = showing(frames_sent() | fetch_everything(rig, player, hand.id, quick.id), hand.seed, cards)
    assert found >= {"frames", "api/v1/hands/<uuid:key>/", "hands/<uuid:key>/download/", "account/export/"}
    assert found >= {"api/v1/hands/<uuid:key>/download/", "api/v1/hands/download/", "history/download/"}


def test_a_hand_that_is_voided_shows_nothing_and_its_table_gets_the_average(club):
    rig = duplicate(club)
    closed, _other = rig.tables()
    rig.choose = bidding_three
    rig.play_table(closed.id)
    hand = store.load(closed.id).hand
    seating.dissolve(table_id=closed.id)
    user = next(each for each in rig.users if each.pk == closed.seats[0].user)
    viewing = hand_access.hand_for(user, UUID(hand.id))
    document = history.document(viewing)
    assert (document["result"]["seed"], [step["view"] for step in document["steps"]]) == (None, [None])
    assert history.verdict(viewing, document)["passed"]
    assert rig.play_out().status == "finished"
    assert (len(rig.pairings()), rig.scores()) == (2, [0.5] * 6)


def test_every_table_plays_the_promised_deals_to_the_end_with_a_no_show_and_a_withdrawal(club):
    rig = EventRig(club, "doudizhu", "duplicate", 6, rounds=2, hands=2)
    promised = Caller(rig.organiser)("get", rig.url)["commitments"]
    rig.absent = {rig.users[0].pk}
    rig.start().play_until(lambda event: event.round == 2)
    entries.withdraw(event=rig.event, user=rig.users[1])
    assert rig.play_out().status == "finished"

    results = list(HandRecord.objects.order_by("ended_at").values_list("result", flat=True))
    assert sorted(commitment(each["seed"]) for each in results) == sorted(2 * [*promised[0], *promised[1]])
    assert {tuple(each["entropy"]) for each in results} == {("", "", "")}


def test_players_own_entropy_does_not_change_the_deal_and_seats_are_compared_across_tables(club):
    rig = duplicate(club)
    bold, timid = rig.tables()
    rig.send(bold.id, bold.seats[0].user, type="ready", entropy="ab")
    rig.choose = bidding_three
    rig.play_table(bold.id)
    rig.choose = by_default
    rig.play_table(timid.id)
    played, passed = (store.load(table.id).hand.state for table in (bold, timid))
    farmer = (played.landlord + 1) % 3
    assert (played.bidding.first, played.tricks.cards[farmer]) == (
        passed.bidding.first,
        passed.tricks.cards[farmer],
    )
    rig.play_out()
    assert [sorted(each.result["points"]) for each in rig.pairings()] == [[-6, -6, 12], [0, 0, 0]]
    assert rig.scores() == [1, 1, 1, 0, 0, 0]
