from playwright.sync_api import expect

MARKUP = "<img src=x>$&"


def enter(phone, nickname):
    page = phone()
    page.tap(".welcome button")
    page.get_by_role("link", name="Your account").tap()
    page.fill("[name=nickname]", nickname)
    with page.expect_navigation():
        page.press("[name=nickname]", "Enter")
    page.get_by_role("link", name="Friends").tap()
    return page


def test_two_people_befriend_write_and_meet_in_a_room(phone):
    ann, bao = enter(phone, MARKUP), enter(phone, "阿宝")
    ann.get_by_role("searchbox").fill(bao.locator(".own-number").inner_text())
    with ann.expect_navigation():
        ann.get_by_role("button", name="Find").tap()
    ann.get_by_role("button", name="Add friend").tap()
    expect(bao.locator("#waiting-count")).to_have_text("1", timeout=20_000)
    bao.get_by_role("button", name="Accept").tap()
    expect(ann.locator("#friends")).to_contain_text("Online", timeout=20_000)

    ann.locator("#friends").get_by_role("link", name="Message").tap()
    ann.get_by_label("Write a message").fill(MARKUP)
    ann.get_by_role("button", name="Send").tap()
    bao.get_by_role("link", name="Message 1").tap()
    expect(bao.locator(".theirs")).to_have_text(f"{MARKUP}: {MARKUP}")
    expect(bao.locator("#waiting-count")).to_be_hidden()
    bao.get_by_label("Write a message").fill("来一局")
    bao.get_by_role("button", name="Send").tap()
    expect(ann.locator(".theirs")).to_contain_text("来一局")

    ann.goto("/")
    bao.goto("/friends/")
    bao.get_by_role("button", name="Invite").tap()
    bao.tap("#choose-game [value=doudizhu]")
    bao.wait_for_url("**/tables/**")
    expect(ann.locator(".invitation-card")).to_contain_text("阿宝")
    ann.get_by_role("button", name="Accept").tap()
    ann.wait_for_url(bao.url)
    expect(bao.locator(".passing-remark")).to_have_text(f"{MARKUP} accepted your invitation.")
