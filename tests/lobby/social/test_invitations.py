import json

import pytest
from django.db import connection
from django.template import RequestContext, Template
from django.test.utils import CaptureQueriesContext

from accounts import conversations, friends
from accounts.models import Block, Connection, DirectMessage, Friendship
from bowang.core.errors import Refusal
from games.tables import access, seating
from lobby.catalogue import services as catalogue
from lobby.social import invitations, personal_data
from lobby.social.models import Invitation
from tests.support.friends import Caller, make_friends
from tests.support.races import at_once

MARKUP = "<img src=x>"


@pytest.fixture
def people(guest, clock, broker):
    made = [Caller(guest()) for _ in range(3)]
    make_friends(*(each.user for each in made))
    return made


def invite(sender, friend, game="mahjong2"):
    sent = sender.ok("POST", "invitations/", player=friend.id, game=game)
    return f"invitations/{sent['invitation']['id']}/"


def test_inviting_opens_a_room_and_accepting_takes_a_seat(people):
    host, bao, bel = people
    assert host.refused("POST", "invitations/", player=bao.id) == "no_room"
    assert bao.refused("POST", "invitations/", player=bel.id, game="mahjong2") == "not_friends"
    path, late = invite(host, bao), invite(host, bel, game=None)
    assert invite(host, bao) == path
    [seen] = bao.rows("invitations/")
    assert (seen["sender"]["id"], seen["game"], seen["ms_left"]) == (host.id, "mahjong2", 600_000)
    for stranger in (host, bel):
        assert stranger.refused("POST", f"{path}accept/") == "no_such_invitation"
    assert bel.refused("DELETE", path) == bel.refused("DELETE", f"invitations/{10**30}/")
    room = bao.ok("POST", f"{path}accept/")
    assert room["table"] == access.table_id_of(bao.user) == access.table_id_of(host.user)
    assert bao.rows("invitations/") == []
    assert host.refused("POST", "invitations/", player=bao.id) == "already_here"
    assert bel.refused("POST", f"{late}accept/") == "table_full"


@pytest.mark.parametrize("end", ["declined", "withdrawn", "expired", "left", "blocked", "moved"])
def test_an_invitation_ends(people, clock, end):
    host, bao, _bel = people
    path = invite(host, bao)
    {
        "declined": lambda: bao.ok("DELETE", path),
        "withdrawn": lambda: host.ok("DELETE", path),
        "expired": lambda: clock.advance(600),
        "left": lambda: seating.stand_up(user=host.user),
        "blocked": lambda: bao.ok("PUT", f"blocks/{host.id}/"),
        "moved": lambda: host.ok("POST", "rooms/", game="doudizhu"),
    }[end]()
    assert bao.rows("invitations/") == host.rows("invitations/") == []
    if end != "blocked":
        assert invite(host, bao) != path
    assert bao.refused("POST", f"{path}accept/") == "no_such_invitation"
    assert access.table_id_of(bao.user) is None


def test_accepting_in_mid_hand_is_refused_and_keeps_the_invitation(people, drive):
    host, bao, bel = people
    table = drive(users=[bao.user, bel.user]).deal()
    path = invite(host, bao)
    assert bao.refused("POST", f"{path}accept/") == "already_seated"
    assert (len(bao.rows("invitations/")), access.table_id_of(bao.user)) == (1, table.id)


def test_of_accept_and_withdraw_at_once_exactly_one_succeeds(guest, clock, broker):
    for _round in range(5):
        host, bao = guest(), guest()
        make_friends(host, bao)
        sent = invitations.invite(user=host, friend=bao, listed=catalogue.listing("mahjong2")).pk
        accepted, withdrawn = at_once(
            lambda bao=bao, sent=sent: invitations.accept(user=bao, invitation_id=sent),
            lambda host=host, sent=sent: invitations.dismiss(user=host, invitation_id=sent),
        )
        [lost] = [each for each in (accepted, withdrawn) if isinstance(each, Exception)]
        assert isinstance(lost, Refusal)
        assert lost.code == "no_such_invitation"
        assert access.table_id_of(bao) == (access.table_id_of(host) if lost is withdrawn else None)
    assert not Invitation.objects.exists()


def test_recent_opponents_are_listed_latest_first_without_the_suspended(people, guest, drive):
    host, bao, _bel = people
    stranger, hider = guest(), guest()
    for other in (bao.user, hider, stranger):
        drive(users=[host.user, other], kind="room").deal().play_out()
    hider.is_active = False
    hider.save()
    met = [(each["player"]["id"], each["relation"]) for each in host.ok("GET", "opponents/")]
    assert met == [(stranger.pk, "none"), (bao.id, "friend")]


def test_pages_and_lists_keep_markup_as_text_and_their_queries_do_not_grow(people, guest, drive):
    me, bao, _bel = people

    def crowd():
        friend, asker, asked, foe, inviter = others = [Caller(guest(), MARKUP).user for _ in range(5)]
        make_friends(me.user, friend, inviter)
        friends.befriend(user=asker, other=me.user)
        friends.befriend(user=me.user, other=asked)
        friends.block(user=me.user, other=foe)
        drive(users=[friend, guest()], kind="room")
        invitations.invite(user=inviter, friend=me.user, listed=catalogue.listing("doudizhu"))
        invitations.invite(user=me.user, friend=friend, listed=catalogue.listing("doudizhu"))
        Connection.objects.bulk_create(Connection(user=each, node="node") for each in others)
        for writer in (friend, bao.user):
            conversations.send(user=writer, friend=me.user, text=MARKUP)

    def count(url):
        with CaptureQueriesContext(connection) as queries:
            reply = me.client.get(url)
        assert reply.status_code == 200
        assert b"img src=x" in reply.content
        assert url.startswith("/api/") or b"<img" not in reply.content
        return len(queries)

    lists = ["friends/", "friends/requests/", "friends/search/?q=img", "blocks/", "invitations/"]
    urls = [f"/friends/{rest}" for rest in ("", f"?q={MARKUP}", "blocked/", "invite/", f"{bao.id}/")]
    urls += [f"/api/v1/{path}" for path in (*lists, f"friends/{bao.id}/messages/")]
    crowd()
    few = {url: count(url) for url in urls}
    crowd()
    crowd()
    assert {url: count(url) for url in urls} == few


def test_the_relation_buttons_fit_the_viewer(people, rf):
    host, bao, bel = people

    def buttons(viewer, player):
        request = rf.get("/")
        request.user = viewer.user
        tag = Template("{% load friends %}{% relation_buttons player %}")
        return tag.render(RequestContext(request, {"player": player.user}))

    assert "Remove friend" in buttons(host, bao)
    assert f"PUT friends/{bel.id}/" in buttons(bao, bel)
    assert buttons(host, host).strip() == ""


def test_export_and_erase_cover_one_player(people, guest):
    host, bao, bel = people
    foe, hider = guest(), guest()
    make_friends(bao.user, bel.user)
    friends.block(user=host.user, other=foe)
    friends.block(user=hider, other=host.user)
    for reader in (host, bel):
        conversations.send(user=bao.user, friend=reader.user, text=f"to {reader.id}")
    invite(host, bao)
    data = json.loads(json.dumps(personal_data.export(host.user)))
    assert [each["id"] for each in data["friends"]] == [bao.id, bel.id]
    assert [each["id"] for each in data["blocks"]] == [foe.pk]
    assert [each["text"] for each in data["messages"]] == [f"to {host.id}"]
    assert [each["recipient"]["id"] for each in data["invitations"]] == [bao.id]
    personal_data.erase(host.user)
    assert [model.objects.count() for model in (Friendship, Block, DirectMessage, Invitation)] == [1, 0, 1, 0]
