from playwright.sync_api import expect

NAME = "<b>Friday</b>"
FOLD = "[data-action=fold]:not([aria-pressed])"


def fold(*pages):
    """Somebody is on the clock, and folding ends a hand of two at once."""
    while not any(page.locator(FOLD).is_visible() for page in pages):
        pages[0].wait_for_timeout(20)
    next(page for page in pages if page.locator(FOLD).is_visible()).tap(FOLD)


def look_at_the_picture(page):
    page.get_by_role("button", name="Make a picture to post").tap()
    picture = page.locator(".picture-to-post img")
    expect(picture).to_have_js_property("naturalWidth", 1080)
    assert picture.get_attribute("src").startswith("data:image/png;")
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save").tap()
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")
    page.locator(".picture-to-post").get_by_role("button", name="Close").tap()


def test_a_room_from_its_settings_to_a_rematch_and_a_vote(phone):
    host, friend = phone(), phone()
    host.goto("/games/holdem/room/")
    host.check("[name=hands][value='1']")
    host.get_by_label("Room name").fill(NAME)
    host.get_by_label("Room password").fill("plum 8")
    host.get_by_role("button", name="Create the room").tap()
    roster = host.locator("#waiting .roster")
    roster.get_by_role("button", name="+ Easy bot").tap()
    roster.get_by_role("button", name="Remove").tap()
    expect(roster.locator(".badge", has_text="Easy bot")).to_have_count(0)

    friend.goto(host.locator(".invite .link").text_content() + "?from=singlemessage")
    expect(friend.get_by_role("heading", name=NAME)).to_be_visible()
    friend.get_by_label("Room password").fill("ＰＬＵＭ８")
    friend.get_by_role("button", name="Take a seat").tap()
    friend.locator("#waiting .roster li").first.wait_for()
    friend.tap("#ready")
    expect(roster).to_contain_text("✓ Ready")

    # The host moves to an empty seat and gets that seat's page. The friend is asked again.
    roster.get_by_role("button", name="Change seats").tap()
    roster.get_by_role("button", name="Move").first.tap()
    roster.get_by_role("button", name="Move here").last.tap()
    roster.locator("li:nth-child(2)", has_text="Host").wait_for()
    friend.tap("#ready")
    expect(roster).to_contain_text("✓ Ready")
    host.tap("#ready")
    fold(host, friend)

    # The second to look still gets the final card, although the first has begun the rematch.
    for page, offer in ((host, "Rematch"), (friend, "Join the rematch")):
        expect(page.locator(".overlay .rematch:visible")).to_have_text(offer)
        expect(page.locator(".rematch-news:visible")).to_have_count(int(page is friend))
        page.locator(".final-scores:visible").tap()
        expect(page.locator(".standings .winner")).to_have_count(1)
        expect(page.locator(".scored-hands a[href^='/hands/']")).to_have_count(1)
        if page is host:
            look_at_the_picture(page)
        page.tap("#rematch")
        page.tap("#ready")
    expect(host.locator("#waiting")).to_be_hidden()

    friend.tap("#show-room")
    friend.tap("#dissolve")
    friend.get_by_role("button", name="Call a vote").tap()
    host.get_by_role("button", name="Agree").tap()
    for page in (host, friend):
        expect(page.locator("#room-notice")).to_have_text("The room was dissolved by a vote.")
