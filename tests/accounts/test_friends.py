import pytest

from accounts import conversations, friends
from accounts.models import DirectMessage, Friendship
from bowang.core import clock as hall_clock
from tests.support.friends import Caller, make_friends
from tests.support.races import at_once


@pytest.fixture
def people(guest, clock):
    return [Caller(guest(), name) for name in ("Ann", "阿宝", "Annabel")]


def test_a_request_is_accepted_declined_or_withdrawn(people):
    ann, bao, bel = people
    for _twice in range(2):
        assert ann.ok("PUT", f"friends/{bao.id}/") == {"relation": "asked"}
    [request] = bao.rows("friends/requests/")
    assert (request["asker"]["id"], request["asked"]["id"]) == (ann.id, bao.id)
    assert bel.rows("friends/requests/") == bao.rows("friends/") == []
    assert bao.ok("PUT", f"friends/{ann.id}/") == {"relation": "friend"}
    assert [each["player"]["id"] for each in ann.rows("friends/")] == [bao.id]
    for who, other in [(bel, ann), (ann, bel)]:
        ann.ok("PUT", f"friends/{bel.id}/")
        who.ok("DELETE", f"friends/{other.id}/")
        assert ann.rows("friends/requests/") == []
    assert ann.refused("PUT", f"friends/{ann.id}/") == "yourself"
    assert ann.refused("PUT", f"friends/{10**30}/") == "no_such_player"


def test_crossed_requests_make_one_friendship(guest):
    for _round in range(4):
        a, b = guest(), guest()
        jobs = [lambda x=x, y=y: friends.befriend(user=x, other=y) for x, y in ((a, b), (b, a))]
        assert at_once(*jobs) == [None, None]
        assert friends.relation(a, b) == friends.relation(b, a) == "friend"
    assert Friendship.objects.count() == 4


def test_blocking_works_alike_for_somebody_who_is_blocked(people):
    ann, bao, bel = people
    make_friends(ann.user, bao.user)
    bao.ok("PUT", f"blocks/{ann.id}/")
    assert ann.rows("friends/") == ann.rows("blocks/") == []
    assert ann.ok("PUT", f"friends/{bao.id}/") == {"relation": "asked"}
    assert bao.refused("PUT", f"friends/{ann.id}/") == "blocked"
    for other in (bao, bel):
        assert ann.ok("PUT", f"blocks/{other.id}/") == {"relation": "blocked"}
        assert [each["player"]["id"] for each in ann.rows("blocks/")] == [other.id]
        assert ann.ok("DELETE", f"blocks/{other.id}/") is None
    assert friends.relation(bao.user, ann.user) == "blocked"


def test_search_takes_what_people_type_and_is_limited(people):
    ann, bao, bel = people

    def find(query):
        return [each["player"]["id"] for each in bao.ok("GET", "friends/search/", q=query)]

    wide = "".join(chr(ord(digit) + 0xFEE0) for digit in str(bel.id))
    assert find(f"#{bel.id}") == find(f" ＃{wide} ") == find(str(bel.id)) == [bel.id]
    assert find("ann") == find("ＡＮＮ") == find("an\0n") == [ann.id, bel.id]
    assert find("%") == find("9" * 30) == []
    for query in ("", " ", "\0", "x" * 41):
        assert bao.refused("GET", "friends/search/", q=query) == "bad_search"
    bel.change(is_active=False)
    assert find("ann") == [ann.id]
    statuses = [bao.call("GET", "friends/search/", q="a").status_code for _try in range(52)]
    assert statuses == [200] * 51 + [429]


def test_a_declined_player_cannot_keep_asking(people):
    ann, bao, _bel = people
    for _time in range(3):
        ann.ok("PUT", f"friends/{bao.id}/")
        bao.ok("DELETE", f"friends/{ann.id}/")
    assert ann.refused("PUT", f"friends/{bao.id}/") == "rate_limited"


def test_the_caps_hold_on_both_sides(people, monkeypatch):
    ann, bao, bel = people
    for cap in ("MOST_FRIENDS", "MOST_REQUESTS", "MOST_BLOCKS"):
        monkeypatch.setattr(friends, cap, 1)
    ann.ok("PUT", f"friends/{bel.id}/")
    assert ann.refused("PUT", f"friends/{bao.id}/") == "too_many_requests"
    make_friends(ann.user, bao.user)
    assert bel.refused("PUT", f"friends/{ann.id}/") == "too_many_friends"
    assert bao.refused("PUT", f"friends/{bel.id}/") == "too_many_friends"
    ann.ok("PUT", f"blocks/{bel.id}/")
    assert ann.refused("PUT", f"blocks/{bao.id}/") == "too_many_blocks"
    assert friends.relation(ann.user, bao.user) == "friend"


def test_messages_are_paged_and_unread_until_seen(people):
    ann, bao, bel = people
    make_friends(ann.user, bao.user, bel.user)
    sent = [ann.ok("POST", f"friends/{bao.id}/messages/", text=f" 来 {n}\n") for n in range(3)]
    first = bao.ok("GET", f"friends/{ann.id}/messages/", limit=2)
    assert [each["text"] for each in first["results"]] == ["来 2", "来 1"]
    assert bao.client.get(first["next"]).json()["results"] == sent[:1]
    assert bel.rows(f"friends/{ann.id}/messages/") == []
    bao.client.get(f"/friends/{ann.id}/")
    assert bao.rows("friends/")[0]["unread"] == 3
    bao.ok("POST", f"friends/{ann.id}/messages/read/", up_to=sent[1]["id"])
    assert bao.rows("friends/")[0]["unread"] == 1
    ann.ok("DELETE", f"friends/{bao.id}/")
    assert conversations.unread(bao.id) == {}
    assert bao.refused("GET", f"friends/{ann.id}/messages/") == "not_friends"
    assert bao.refused("POST", f"friends/{ann.id}/messages/", text="hi") == "not_friends"


def test_bad_hasty_and_muted_messages_are_refused(people, clock):
    ann, bao, _bel = people
    make_friends(ann.user, bao.user)
    path = f"friends/{bao.id}/messages/"
    for text in ("", "\u200b", "长" * 301, "\0", "\ud800", [], None):
        assert ann.refused("POST", path, text=text) in ("bad_message", "invalid")
    assert ann.refused("POST", f"{path}read/", up_to=10**30) == "invalid"
    assert [ann.call("POST", path, text="长" * 300).status_code for _try in range(9)] == [201] * 8 + [429]
    clock.advance(60)
    ann.change(muted_until=hall_clock.now())
    clock.advance(-1)
    assert ann.refused("POST", path, text="hi") == "muted"
    clock.advance(1)
    ann.ok("POST", path, text="hi")
    assert DirectMessage.objects.count() == 9
