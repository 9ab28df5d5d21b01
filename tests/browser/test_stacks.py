"""Buying in, topping up and sitting out, against the real hall."""

from playwright.sync_api import expect

from tests.support.browsing import Person, finish_hand, open_door
from tests.support.played_hand import PlayedHand, full_table
from tests.support.staged import StagedTable, room_of


def fold(page, _action, _state):
    page.tap("[data-action=fold]")


def test_a_buy_in_shows_the_balance_and_neither_suggests_nor_accepts_more(phone):
    page, other = phone(reduced_motion="reduce"), phone(reduced_motion="reduce")
    page.route("**/api/v1/wallet/", lambda route: route.fulfill(json={"balance": 6612, "held": 0}))
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    for each in (other, page):
        open_door(each, "holdem").locator(".tier").nth(1).tap()
    page.locator("#buy-in").wait_for()
    outcome = page.locator("#buy-in-outcome")
    expect(outcome).to_have_text("Of your 6,612 beans, 1,612 stay off the table.")
    expect(page.get_by_label("Chips to play with, 2,000 to 6,612")).to_have_value("5000")

    page.fill("#buy-in-amount", "10000")
    page.tap("#ready")
    expect(outcome).to_have_text("You have only 6,612 beans.")
    for key in ("Home", "End"):
        page.get_by_role("slider").press(key)
    expect(outcome).to_have_text("This stakes all your 6,612 beans.")
    for each in (other, page):
        each.tap("#waiting .leave")
        each.locator("#balance").wait_for()
    assert [text for text in sent if "ready" in text] == []


def test_two_players_buy_in_top_up_and_sit_out(phone):
    first, second = people = [Person(phone(), "holdem", fold) for _ in range(2)]
    for person in people:
        # A tier that no other test plays, since quick match would seat them at this table.
        open_door(person.page, "holdem").locator(".tier").nth(1).tap()

    first.page.fill("#buy-in-amount", "50")
    first.page.tap("#ready")
    expect(first.page.locator("#toast")).to_contain_text("2000 to 10000")
    first.page.fill("#buy-in-amount", "３０００")
    for person in people:
        person.page.tap("#ready")
    finish_hand(*people)
    seat, result = first.state["seat"], first.state["result"]
    assert result["stacks"][seat] - result["points"][seat] == 3000

    second.page.tap("#sit-out")
    first.page.tap("#top-up")
    first.page.tap("#buy-in-cancel")
    first.page.tap("#top-up")
    stack = result["stacks"][seat]
    first.page.fill("#buy-in-amount", "1000")
    expect(first.page.locator("#buy-in-outcome")).to_contain_text(f"You already have {stack:,} here.")
    first.page.fill("#buy-in-amount", "8,000")
    expect(first.page.locator("#buy-in-outcome")).to_contain_text(f"adds {8000 - stack:,} to your {stack:,}")
    first.page.tap("#ready")
    expect(first.page.locator("#waiting-for")).to_contain_text("Waiting for a player")
    expect(second.page.get_by_text("Wait for the big blind")).to_be_visible()
    second.page.tap("#waiting .top-up")
    second.page.tap("#buy-in-cancel")
    expect(second.page.locator("#waiting-for")).to_have_text("You are sitting out.")
    second.page.tap("#sit-out")
    while first.state["result"]:
        first.page.wait_for_timeout(20)
    assert first.state["seats"][seat]["stack"] == 8000


def test_a_player_who_waits_for_the_big_blind_goes_on_waiting_after_a_reload(phone):
    page, frame = phone(reduced_motion="reduce"), PlayedHand(full_table("holdem", ["Lin"] * 4)).before()
    frame["room"] = room_of()
    table = StagedTable(page, frame, "holdem")
    page.check("[name=entry][value=wait]")

    def own(**fields):
        return frame | {"seats": [frame["seats"][0] | fields, *frame["seats"][1:]]}

    table.frame = own(ready=True)
    page.reload()
    expect(page.locator(".plate .badge", has_text="Ready")).to_be_visible()
    table.follow(own(stack=1000) | {"hand": "without them", "playing": [1, 2]})
    expect(page.locator("#waiting-for")).to_have_text("You can join from the next hand.")
    assert [(each["type"], each["wishes"]) for each in table.frames()] == [("ready", {"entry": "wait"})]
