"""Nothing that asks for another seat gives one up unwarned."""

import re

import pytest
from django.urls import get_resolver

from games.registry import GAMES
from games.tables import access
from games.tables.storage import store
from lobby.rooms import services as rooms
from lobby.seats import moving
from lobby.social import invitations
from tests.support.callers import Caller, browser_of
from tests.support.clubs import ClubRig
from tests.support.friends import make_friends
from tests.support.routes.world import World
from tests.test_routes import RULES, address, rolled_back, routes

HOST = "gives up your seat and the host"


def form_in(page):
    """The address and hidden fields of the form that carries the warning."""
    [form] = [each for each in re.findall(r"<form.*?</form>", page, re.S) if 'name="leave"' in each]
    return re.search(r'action="(.*?)"', form)[1], dict(re.findall(r'name="(leave)" value="(.*?)"', form))


def test_no_route_takes_a_hosts_seat_unwarned_and_each_goes_on_once_they_agree(guest, drive, settings):
    settings.BOWANG_PACE = 0
    world = World(guest, drive)
    owner, home = world.owner, world.facts["table"]
    words = world.words("owner") | {"code": invitations.room_of(world.friend).code}
    caller, warned = Caller(owner), []

    def call(route, query=""):
        send = RULES[f"POST {route}"].send
        data = {key: each.format(**words) if isinstance(each, str) else each for key, each in send.items()}
        data.pop("leave", None)
        if route.startswith("api/"):
            return caller.client.post(
                address(route, words) + query, data | {"new_room": True}, "application/json"
            )
        return browser.post(address(route, words), data, follow=True)

    # Deleting an account is no request for a seat, and has its own warning.
    for route in routes(get_resolver().url_patterns):
        if f"POST {route}" not in RULES or "delet" in route or not RULES[f"POST {route}"].in_transaction:
            continue
        with rolled_back():
            browser = browser_of(owner)
            reply = call(route, "?keep_seat=true")
            assert store.load(home).room.host == owner.pk, route
            if reply.streaming or HOST not in reply.text:
                continue
            if route.startswith("api/"):
                assert (reply.status_code, reply.json()["error"]["code"]) == (409, "would_leave_seat")
                assert call(route).status_code < 300, route
            elif route != "join/":
                browser.post(*form_in(reply.text))
            else:
                continue
            assert access.table_id_of(owner) != home, route
            warned.append(route)
    assert sorted(warned) == [
        "api/v1/clubs/<int:club>/presets/<int:preset>/sit/",
        "api/v1/clubs/<int:club>/tables/<uuid:club_table>/sit/",
        "api/v1/invitations/",
        "api/v1/invitations/<int:invitation>/accept/",
        "api/v1/match/",
        "api/v1/practice/",
        "api/v1/rooms/",
        "api/v1/rooms/<str:code>/join/",
        "clubs/<int:club>/presets/<int:preset>/sit/",
        "clubs/<int:club>/tables/<uuid:club_table>/seats/<int:seat>/",
        "games/<slug:game>/guided/",
        "games/<slug:game>/match/<slug:tier>/",
        "games/<slug:game>/practice/",
        "games/<slug:game>/room/",
        "r/<code>/",
    ]


def open_room(user, game="gomoku"):
    return rooms.create(user=user, listed=GAMES[game].listing, seats=None, options={})


def test_agreeing_to_leave_one_room_is_no_licence_for_the_next_and_the_level_is_kept(guest, broker):
    browser = browser_of(user := guest())
    open_room(user)
    page = browser.post("/games/gomoku/practice/", {"level": "expert"}, follow=True).text
    assert "Going on closes it" in page
    second = open_room(user)
    page = browser.post(*form_in(page), follow=True).text
    assert access.table_id_of(user) == str(second.table_id)
    browser.post(*form_in(page))
    assert access.table_of(user).seats[1].player.level == "expert"
    assert browser.get("/seat/leave/").url == "/"


def test_a_match_is_warned_of_until_it_cannot_go_on_and_practice_never(drive):
    table = drive(game="gomoku")
    browser = browser_of(table.users[0])
    assert browser.post("/games/gomoku/match/novice/").url == f"/tables/{table.id}/"
    assert browser.post("/games/gomoku/practice/").url == "/seat/leave/"
    table.send(1, type="leave")
    for _twice in range(2):
        assert browser.post("/games/gomoku/practice/").url.startswith("/tables/")


def test_watching_or_returning_to_ones_own_room_needs_no_warning(guest, broker):
    browser = browser_of(user := guest())
    own, other = open_room(user), open_room(guest())
    assert browser.post(f"/r/{other.code}/", {"watch": ""}).url == f"/tables/{other.table_id}/"
    assert browser.post(f"/r/{own.code}/").url == f"/tables/{own.table_id}/"


@pytest.mark.parametrize("new_room", [False, True])
def test_an_inviter_who_has_wandered_off_chooses_the_room(guest, broker, new_room):
    make_friends(user := guest(), friend := guest())
    old = open_room(user)
    page = browser_of(user).get("/friends/").text
    assert f"Invite to room {old.code} (Gomoku) and go there" in page
    assert page.count('data-call="POST invitations/"') == page.count('"POST invitations/" data-sit')
    sent = Caller(user)("post", "invitations/", player=friend.pk, game="xiangqi", new_room=new_room)
    assert sent["invitation"]["game"] == ("xiangqi" if new_room else "gomoku")
    Caller(friend)("post", f"invitations/{sent['invitation']['id']}/accept/")
    assert access.table_of(user).users == {user.pk, friend.pk}
    assert "others are at the table" in browser_of(user).get("/").text


@pytest.mark.parametrize(
    ("game", "people", "bots", "at_stake"),
    [
        ("niuniu", 2, 0, "somebody may take your seat"),
        ("niuniu", 1, 1, "would end as it stands"),
        ("mahjong-mcr", 2, 2, "The match is not finished"),
    ],
)
def test_an_unfinished_card_is_named_as_the_stake(drive, settings, game, people, bots, at_stake):
    settings.BOWANG_PACE = 0
    table = drive(people, game=game, kind="room", bots=bots, hands=2)
    assert "not finished" not in moving.loss(table.users[0]).warning
    table.deal().play_out()
    assert at_stake in moving.loss(table.users[0]).warning


def test_nobody_is_asked_once_the_card_is_final(drive, settings):
    settings.BOWANG_PACE = 0
    table = drive(game="niuniu", kind="room", hands=1)
    table.deal().play_out()
    assert [moving.loss(user) for user in table.users] == [None, None]
    assert "The score card is final" in browser_of(table.users[0]).get("/seat/").text
    table.send(0, type="rematch")
    assert all(map(moving.loss, table.users))


def test_a_clubs_table_has_no_host_or_code_to_lose_and_an_empty_one_nothing(guest, clock, broker):
    rig = ClubRig(guest, clock, broker)
    preset, first, second = rig.preset(), rig.add(), rig.add()
    rig.seat(preset, first)
    assert moving.loss(first.user) is None
    rig.seat(preset, second)
    assert re.fullmatch(
        r"You still have a seat at a .* table. Going on gives it up.", moving.loss(first.user).warning
    )
