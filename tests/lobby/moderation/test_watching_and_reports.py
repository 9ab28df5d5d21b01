from uuid import uuid4

import pytest
from django.contrib.auth.hashers import make_password
from django.test import Client

from accounts import friends
from games.tables import passes
from games.tables.live import chat
from games.tables.models import WatchPass
from lobby.moderation import reports
from lobby.moderation.models import Report
from lobby.rooms.models import Room

CODE = "654321"
JSON = "application/json"


@pytest.fixture
def table(drive):
    made = drive(kind="room").deal()
    Room.objects.create(code=CODE, table_id=made.id)
    return made


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


def report(user, **body):
    return signed_in(user).post("/api/v1/reports/", body, content_type=JSON)


def test_the_code_lets_a_new_guest_watch(table, client):
    page = client.post(f"/r/{CODE}/", {"watch": ""}, follow=True).text
    assert "Watching" in page
    assert f'href="/r/{CODE}/"' in page
    assert 'id="ready"' not in page


def test_watching_by_the_code_needs_the_rooms_password(table, guest):
    Room.objects.update(password=make_password("tea"))
    fan, path = signed_in(guest()), f"/api/v1/rooms/{CODE}/watch/"
    assert fan.post(path, content_type=JSON).json()["error"]["code"] == "password_required"
    assert "not this room" in fan.post(f"/r/{CODE}/", {"watch": "", "password": "wine"}).text
    assert not WatchPass.objects.exists()
    assert fan.post(path, {"password": "ＴＥＡ"}, content_type=JSON).status_code == 200


def test_a_friend_watches_from_behind_their_friend_and_is_not_given_the_code(table, guest):
    fan = guest()
    friends.befriend(user=fan, other=table.users[1])
    friends.befriend(user=table.users[1], other=fan)
    page = signed_in(fan).get(f"/tables/{table.id}/")
    assert page.context["config"]["near"] == 1
    assert CODE not in page.text


def test_to_a_stranger_a_table_looks_like_none_at_all(table, guest):
    client = signed_in(guest())
    assert [client.get(f"/tables/{each}/").url for each in (table.id, uuid4())] == ["/", "/"]


def test_the_api_gives_one_pass_and_none_to_somebody_blocked(table, guest, client):
    path = f"/api/v1/rooms/{CODE}/watch/"
    fan, blocked = guest(), guest()
    friends.block(user=table.users[0], other=blocked)
    assert client.post(path, content_type=JSON).status_code == 401
    assert signed_in(fan).post("/api/v1/rooms/111111/watch/", content_type=JSON).status_code == 404
    assert signed_in(blocked).post(path, content_type=JSON).json()["error"]["code"] == "no_such_room"
    for _ in range(2):
        assert signed_in(fan).post(path, content_type=JSON).json() == {"code": CODE, "table": table.id}
    assert WatchPass.objects.get().user == fan
    passes.erase(fan)
    assert not WatchPass.objects.exists()


def test_a_report_quotes_the_servers_copy_even_after_a_block_and_a_flight(table):
    victim, rude = table.users
    hand = table.table.hand.id
    for user, text in ((rude, "first"), (victim, "please stop"), (rude, "second")):
        chat.say(table=table.table, user_id=user.pk, frame={"text": text})
    friends.block(user=rude, other=victim)
    table.send(1, type="leave")

    body = {"player": rude.pk, "reason": "abuse", "table": table.id, "note": "so\nrude", "chat": ["forged"]}
    assert report(victim, **body).status_code == 201
    filed = Report.objects.get()
    assert [line["text"] for line in filed.chat] == ["first", "second"]
    assert (str(filed.hand_id), filed.note, filed.nickname) == (hand, "so rude", rude.nickname)
    assert ([each["note"] for each in reports.export(victim)], reports.export(rude)) == (["so rude"], [])

    for user in table.users:
        reports.erase(user)
    assert list(Report.objects.values_list("note", "nickname", "chat")) == [("", "", [])]


@pytest.mark.parametrize("at_table", [True, False])
def test_the_same_report_is_taken_again_only_once_it_is_closed(table, at_table):
    body = {"player": table.users[1].pk, "reason": "name", "table": table.id if at_table else None}
    assert [report(table.users[0], **body).status_code for _ in range(2)] == [201, 409]
    Report.objects.update(state="closed", closed_at=Report.objects.get().created_at)
    assert report(table.users[0], **body).status_code == 201


def test_bad_reports_are_refused(table, guest):
    user, other = table.users
    good = {"player": other.pk, "reason": "stalling", "table": table.id}
    assert report(guest(), **good).status_code == 404
    for change in ({"player": guest().pk}, {"table": str(uuid4())}, {"player": 2**62, "table": None}):
        assert report(user, **good | change).status_code == 404
    notes = [{"note": note} for note in ("x" * (reports.LONGEST_NOTE + 1), "\0", "\ud800", [])]
    for change in ({"player": user.pk}, {"player": 2**70}, {"reason": "luck"}, {"table": "x"}, *notes):
        assert report(user, **good | change).status_code == 400
    assert not Report.objects.exists()


def test_reports_are_rate_limited(guest, clock):
    user = guest()
    replies = [report(user, player=guest().pk, reason="name") for _ in range(reports.REPORTS.most + 1)]
    assert [reply.status_code for reply in replies] == [201] * reports.REPORTS.most + [429]
