import re
import socket

import pytest
from django.utils import translation

from accounts import conversations, friends
from accounts.models import Connection
from bowang.core.realtime import leases
from lobby.catalogue import services as catalogue
from lobby.privacy import services as privacy
from lobby.push import providers, sending, tasks
from lobby.push.models import PushedNotice, PushSubscription
from lobby.social import invitations
from tests.support import callers
from tests.support.clubs import ClubRig
from tests.support.friends import Caller, make_friends
from tests.support.push import Browser, PushService
from tests.support.races import at_once
from tests.support.tournaments import EventRig

pytestmark = pytest.mark.usefixtures("database", "clock", "broker", "with_auction")
PUSH = "me/push/"


@pytest.fixture
def subscribe(monkeypatch):
    """Signs a player in at a new browser. The hall then knows no push service but the fake."""
    service = PushService()
    monkeypatch.setattr(providers, "ENDPOINTS", re.compile(re.escape(service.url) + r"/\d+"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    def at_new_browser(user, language="en"):
        browser = service.browser()
        browser.page = Caller(user)
        browser.page.client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
        assert browser.page.ok("PUT", PUSH, **browser.subscription)["subscribed"]
        translation.deactivate()
        return browser

    yield at_new_browser
    service.shutdown()
    service.server_close()


@pytest.fixture
def pair(guest):
    ann, bao = guest(), guest()
    make_friends(ann, bao)
    return ann, bao


@pytest.fixture
def write(pair, clock):
    """A minute later, the second of the pair writes to the first, and the job runs."""

    def send(text="来一局？"):
        clock.advance(60)
        leases.renew("node")
        conversations.send(user=pair[1], friend=pair[0], text=text)
        tasks.push.run()

    return send


def shown(browser):
    tasks.push.run()
    return [(each["title"], each["body"], each["url"]) for each in browser.received()]


def test_an_invitation_and_a_message_are_pushed_once_to_each_browser_in_its_language(subscribe, pair):
    ann, bao = pair
    english, chinese = subscribe(ann), subscribe(ann, "zh-hans")
    invitations.invite(user=bao, friend=ann, listed=catalogue.known("doudizhu"))
    conversations.send(user=bao, friend=ann, text="<b>" + "好" * 200)
    assert at_once(tasks.push.run, tasks.push.run) == [None, None]
    conversations.send(user=bao, friend=ann, text="In the same minute")

    message = (bao.nickname, "<b>" + "好" * 96 + "…", f"/friends/{bao.pk}/")
    assert set(found := shown(english)) == {(bao.nickname, "Invites you to Dou Dizhu.", "/friends/"), message}
    assert len(found) == 2
    assert (bao.nickname, "邀请你来玩斗地主。", "/friends/") in shown(chinese)
    assert english.hall_key == english.page.ok("GET", PUSH)["key"]
    assert english.claims["sub"] == "https://testserver"
    assert english.subscription["endpoint"].startswith(english.claims["aud"] + "/")


def test_nothing_goes_to_one_who_is_looking_has_switched_it_off_or_has_blocked(subscribe, pair, write, clock):
    ann, bao = pair
    browser = subscribe(ann)
    page = Connection.objects.create(user=ann, node="node")
    write("Unread")
    assert shown(browser) == []
    Connection.objects.filter(pk=page.pk).update(is_hidden=True)
    assert [body for _title, body, _url in shown(browser)] == ["Unread"]

    browser.page.ok("PUT", PUSH, **browser.subscription, kinds={"message": False})
    kinds = browser.page.ok("PUT", PUSH, **browser.subscription, kinds={"hand": False})["kinds"]
    assert kinds == {"invitation": True, "message": False, "round": True, "hand": False}
    write()
    assert shown(browser) == []
    friends.block(user=ann, other=bao)
    browser.page.ok("PUT", PUSH, **browser.subscription, kinds={"message": True})
    assert shown(browser) == []


def test_a_table_calls_its_absent_player_once_for_each_absence(subscribe, drive, clock):
    table = drive(game="auction", kind="room", wait_seconds=60)
    browser, call = subscribe(table.users[0]), [("The table is waiting for you.", f"/tables/{table.id}/")]
    table.connect(0, False)
    assert shown(browser) == []
    table.send(1, type="ready")
    assert [each[1:] for each in shown(browser)] == call

    table.connect(0)
    table.deal()
    assert 0 in table.table.hand.asked
    assert shown(browser) == []
    clock.advance(1)
    table.connect(0, False)
    assert [each[1:] for each in shown(browser)] == call
    table.answer(1)
    assert shown(browser) == []


def test_a_tournament_calls_a_player_to_their_round(subscribe, guest, clock, broker):
    event = EventRig(ClubRig(guest, clock, broker), system="round_robin", players=4)
    browser = subscribe(event.users[0])
    assert shown(browser) == []
    table = event.start().table_of(event.users[0])
    assert shown(browser) == [
        ("周三夜赛", "Your round is starting. Tap to take your seat.", f"/tables/{table.id}/")
    ]
    assert shown(browser) == []


def test_an_event_in_person_tells_a_player_their_table(subscribe, guest, clock, broker):
    event = EventRig(ClubRig(guest, clock, broker), players=4, in_person=True)
    browser = subscribe(user := event.users[3])
    [number] = [each.number for each in event.start().pairings() if [user.pk] in each.sides]
    assert shown(browser) == [("周三夜赛", f"Round 1: you are at table {number}.", f"/{event.url}")]
    assert shown(browser) == []


def test_a_busy_service_rests_a_redirect_is_not_followed_and_the_dead_are_forgotten(
    subscribe, pair, write, clock, caplog
):
    elsewhere, browser = subscribe(pair[1]), subscribe(pair[0])
    browser.status = 503
    write()
    assert len(shown(browser)) == 1
    browser.status = 307
    assert shown(browser) == []
    clock.advance(sending.REST_SECONDS)
    assert len(shown(browser)) == 1
    clock.advance(sending.REST_SECONDS)
    assert shown(browser) == elsewhere.received() == []
    assert "503" in caplog.text
    assert browser.subscription["endpoint"] not in caplog.text
    browser.status = 410
    write()
    assert not browser.page.ok("GET", PUSH)["subscribed"]


def test_a_browser_gets_twenty_of_a_kind_in_an_hour(subscribe, pair, write, clock):
    browser = subscribe(pair[0])
    for _minute in range(22):
        write()
    assert len(browser.received()) == 20
    clock.advance(31 * 24 * 3600)
    tasks.prune_push.run()
    assert not PushedNotice.objects.exists()
    assert PushSubscription.objects.exists()


def test_a_subscription_lasts_just_as_long_as_its_sign_in(subscribe, pair, write):
    ann = pair[0]
    signed_out, other, own = subscribe(ann), subscribe(ann), subscribe(ann)
    signed_out.page.ok("DELETE", "session/")
    assert PushSubscription.objects.count() == 2
    # A new password renews this browser's session, and signs the other out.
    own.page.ok("POST", "me/registration/", username="ann_lee", password="tiles and beans")
    program = callers.Caller(ann)
    program("put", PUSH, **signed_out.subscription)
    program("delete", "session/")
    write()
    assert [len(each.received()) for each in (signed_out, other, own)] == [0, 0, 1]

    [exported] = privacy.exporters()["push_subscriptions"](ann)
    assert set(exported) == {"service", "language", "kinds", "created_at"}
    privacy.delete(user=ann)
    assert not PushSubscription.objects.exists()


def test_only_the_known_services_are_accepted_and_nothing_else_is_ever_connected_to(pair, monkeypatch):
    attempts = []

    def refuse(*where, **unused):
        attempts.append(where)
        raise OSError

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(socket.socket, "connect", refuse)
    for known in (
        "https://fcm.googleapis.com/fcm/send/a:B-c",
        "https://updates.push.services.mozilla.com/wpush/v2/a",
        "https://web.push.apple.com/a",
        "https://wns2-sg2p.notify.windows.com/w/?token=a%2b",
    ):
        assert providers.is_known(known)
    page, keys = Caller(pair[0]), Browser("").subscription["keys"]
    for endpoint in (
        "https://push.invalid/a",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.invalid/a",
        "https://fcm.googleapis.com@push.invalid/a",
        "https://push.invalid\\.push.apple.com/a",
        "https://push.invalid/.notify.windows.com/a",
        "https://web.push.apple.com/a\nb",
    ):
        assert page.refused("PUT", PUSH, endpoint=endpoint, keys=keys) == "unknown_push_service"
    for bad in ({"auth": "short"}, {"p256dh": "B" * 87}, {"p256dh": "密" * 87}):
        assert page.refused("PUT", PUSH, endpoint=known, keys=keys | bad) == "bad_push_keys"
    assert not PushSubscription.objects.exists()

    stored = PushSubscription(endpoint="https://push.invalid/a", **keys)
    assert providers.deliver(stored, {}, seconds=1) is providers.Delivery.GONE
    assert attempts == []


def test_the_halls_key_follows_from_its_secret_key(settings):
    key = providers.public_key()
    assert key == providers.public_key()
    settings.SECRET_KEY = "another hall's"
    assert key != providers.public_key()
