"""What the pages say of beans, bots, boards and names is so."""

import pytest

from accounts import friends, services
from bowang.core.models import Policy
from games.tables.models import HandRecord
from games.tables.replays import replay_builder
from lobby.privacy import services as privacy
from tests.support.callers import Caller, browser_of
from tests.support.friends import make_friends
from wallet import grants, ledger
from wallet.ledger import MINT, Leg
from wallet.models import Cause

pytestmark = pytest.mark.usefixtures("clock", "with_auction")


def test_the_masthead_keeps_held_beans_apart_from_those_that_can_be_spent(drive):
    user = drive().deal().users[0]
    free, held = ledger.balance(user.pk)
    page = browser_of(user).get("/wallet/").text
    assert held
    assert page.count(f'">{free:,}</span>') == page.count(f"<span data-held>{held:,}<") == 2
    assert "data-if-held hidden" not in page


def test_relief_is_promised_only_while_some_is_left(guest, clock):
    Policy.objects.create(broke_below=1_000_000)
    browser = browser_of(user := guest())
    for _relief in range(2):
        assert "you can claim relief" in browser.get("/wallet/").text
        grants.claim(user_id=user.pk, cause=Cause.RELIEF, address="192.0.2.1")
    page = browser.get("/wallet/").text
    assert "you can claim relief" not in page
    assert "You have had all of today" in page
    clock.advance(24 * 3600)
    assert "you can claim relief" in browser.get("/wallet/").text


def test_a_debt_is_shown_to_its_owner(guest):
    debtor, other = guest(), guest()
    ledger.post(
        key="debt", cause=Cause.BOTS, legs=[Leg(ledger.debt_account(debtor.pk), -1200), Leg(MINT, 1200)]
    )
    for page in ("/", "/wallet/"):
        assert "You owe 1,200 beans" in browser_of(debtor).get(page).text
        assert "You owe" not in browser_of(other).get(page).text
    assert Caller(debtor)("get", "wallet/")["debt"] == 1200


@pytest.mark.parametrize(
    ("tier", "policy", "words"),
    [
        ("novice", {}, "labelled bots take the empty seats"),
        ("regular", {}, "Bots do not play at these stakes. None will come"),
        ("novice", {"match_bots": False}, "no bots in quick matches. None will come"),
        ("novice", {"house_daily_loss": 1}, "no beans left to stake just now. None will come"),
    ],
)
def test_a_search_says_whether_bots_will_come(guest, tier, policy, words):
    Policy.objects.create(**policy)
    page = browser_of(guest()).post(f"/games/doudizhu/match/{tier}/", follow=True).text
    assert words in page
    assert ("labelled bots" in page) != ("None will come" in page)


def test_the_empty_board_asks_only_for_hands_that_count(guest):
    browser = browser_of(guest())
    assert "Hands with bots do not count" in browser.get("/leaderboards/").text
    assert "private rooms" in browser.get("/leaderboards/?among=friends").text


@pytest.mark.parametrize("part", [friends.block, friends.unfriend])
def test_a_conversation_that_ends_says_so_in_place_and_leaves_no_error(guest, part):
    make_friends(ann := guest(), bao := guest())
    part(user=ann, other=bao)
    for user, other in [(ann, bao), (bao, ann)]:
        browser = browser_of(user)
        assert "You are not friends with this player." in browser.get(f"/friends/{other.pk}/").text
        assert "notice error" not in browser.get("/").text


def test_after_a_rename_no_page_has_the_old_name(drive):
    table = drive(game="niuniu", kind="room").deal()
    table.play_out()
    replay_builder.build_waiting()
    (user, viewer), hand, card = table.users, table.table.last.id, table.table.room.card_id(table.id)
    make_friends(user, viewer)
    old = user.nickname
    services.update_profile(user=viewer, nickname="Viewer", avatar="ox")
    services.update_profile(user=user, nickname="Renamed", avatar="ox")
    pages = ["history/", f"hands/{hand}/", f"hands/{hand}/replay/", f"score-cards/{card}/", "friends/"]
    for path in [*pages, f"players/{user.pk}/", "api/v1/hands/", f"api/v1/hands/{hand}/"]:
        page = browser_of(viewer).get(f"/{path}").text
        assert ("Renamed" in page, old in page) == (True, False), path


@pytest.mark.parametrize(("kind", "has_left"), [("practice", True), ("practice", False), ("room", True)])
def test_deletion_does_not_wait_for_bots(drive, kind, has_left):
    table = drive(1, game="doudizhu", kind=kind, bots=2).deal()
    if has_left:
        table.send(0, type="leave")
    assert table.table.hand
    privacy.delete(user=table.users[0])
    hand = HandRecord.objects.get()
    assert (hand.status, hand.result["players"][0]["name"], table.table.closed) == ("void", "", True)
