"""An evening from end to end: friends, an invitation, a link, two hands, the score card and a replay."""

from playwright.sync_api import expect

NICKNAME = "<img src=x>&amp;"
ROOM = '"><i id=x>Friday</i>'
PATIENCE = 90_000


def enter(page, nickname):
    page.tap(".welcome button")
    page.get_by_role("link", name="Your account").tap()
    page.fill("[name=nickname]", nickname)
    with page.expect_navigation():
        page.get_by_role("button", name="Save").tap()
    page.get_by_role("link", name="Friends").tap()


def play_a_hand(pages, ready):
    """Returns the points that each player's own result sheet shows."""
    for page in pages:
        page.tap(ready)
    for page in pages:
        page.tap("#autoplay")
    for page in pages:
        expect(page.locator("#sheet")).to_be_visible(timeout=PATIENCE)
    return [points(page.locator("#account .party.own .change")) for page in pages]


def points(node):
    return int(node.inner_text().replace("\N{MINUS SIGN}", "-").replace(",", "").split()[0])


def assert_markup_is_text(page, *texts):
    for text in texts:
        expect(page.get_by_text(text).locator("visible=true").first).to_be_visible()
    expect(page.locator("img[src=x], #x")).to_have_count(0)


def test_three_people_spend_an_evening_together(phone):
    everybody = host, friend, newcomer = [phone(reduced_motion="reduce") for _person in range(3)]
    enter(host, NICKNAME)
    enter(friend, "阿宝")
    friend.get_by_role("searchbox").fill(NICKNAME)
    friend.get_by_role("button", name="Find").tap()
    friend.get_by_role("button", name="Add friend").tap()
    host.get_by_role("button", name="Accept").tap()
    expect(friend.locator("#friends")).to_contain_text(NICKNAME, timeout=PATIENCE)

    for page in (friend, host):
        page.get_by_role("link", name="Lobby").tap()
    host.get_by_role("link", name="Open a room").tap()
    host.tap("#new-room a[href='/games/doudizhu/room/']")
    host.locator("label:has([name=hands][value='2'])").tap()
    host.get_by_label("Room name").fill(ROOM)
    host.get_by_role("button", name="Create the room").tap()
    host.get_by_role("button", name="Invite friends").tap()
    host.get_by_role("button", name="Invite", exact=True).tap()
    invitation = friend.locator(".invitation-card")
    expect(invitation).to_contain_text(NICKNAME, timeout=PATIENCE)
    invitation.get_by_role("button", name="Accept").tap()
    friend.wait_for_url(host.url)
    expect(host.locator("#invitable")).to_contain_text("In your room", timeout=PATIENCE)
    host.locator("#invite-friends").get_by_role("button", name="Close").tap()

    # Two taps: the link, and the seat.
    newcomer.goto(host.locator(".invite .link").inner_text())
    assert_markup_is_text(newcomer, ROOM, NICKNAME)
    newcomer.get_by_role("button", name="Take a seat").tap()
    newcomer.wait_for_url(host.url)
    expect(newcomer.locator("#waiting .roster")).to_contain_text("阿宝", timeout=PATIENCE)
    assert_markup_is_text(newcomer, ROOM, NICKNAME)

    first, second = play_a_hand(everybody, "#ready"), play_a_hand(everybody, "#again")
    totals = [one + two for one, two in zip(first, second, strict=True)]
    assert all(first + second)
    assert sum(totals) == 0
    for page, total in zip(everybody, totals, strict=True):
        page.locator("#sheet .final-scores").tap()
        card = page.locator(".score-card")
        expect(card.get_by_role("heading")).to_have_text("Final scores", timeout=PATIENCE)
        own = card.locator(".standings li").filter(has=page.get_by_text("You", exact=True))
        assert points(own.locator("> :last-child")) == total
        expect(own.get_by_text("Winner")).to_have_count(int(total == max(totals) > 0))
        expect(card.locator(".scored-hands li")).to_have_count(2)
        assert_markup_is_text(page, ROOM, NICKNAME)

    newcomer.locator(".scored-hands").get_by_role("link", name="Hand 1").tap()
    assert points(newcomer.locator("#account .party.own .change")) == first[2]
    newcomer.get_by_role("link", name="Replay").tap()
    cards, scrubber = newcomer.locator(".piece[data-zone=near-hand]"), newcomer.locator("#scrubber")
    cards.first.wait_for()
    scrubber.fill("0")
    expect(cards).to_have_count(17)
    assert_markup_is_text(newcomer, NICKNAME)
    for step in range(1, 4):
        newcomer.get_by_role("button", name="Step forward").tap()
        expect(scrubber).to_have_value(str(step))
    scrubber.fill(str(int(scrubber.get_attribute("max")) - 1))
    expect(newcomer.locator("#sheet")).to_be_hidden()
    newcomer.get_by_role("button", name="Step forward").tap()
    assert points(newcomer.locator("#account .party.own .change")) == first[2]

    newcomer.get_by_role("link", name="Verify this deal").tap()
    expect(newcomer.locator(".checks .passed:visible")).to_have_count(5, timeout=PATIENCE)
