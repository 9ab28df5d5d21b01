from playwright.sync_api import expect

from tests.support.accessibility import assert_accessible

SKIPS_LOBBY = True
AFTER_ONE = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR b - - 1 1"


def test_a_pasted_game_is_replayed_and_a_room_starts_from_the_position_shown(phone):
    page = phone(reduced_motion="reduce")
    page.goto("/study/")
    page.fill("#text", "1. 炮二平五 马８进７ 2. 马二进三 车９平８ 红胜")
    page.get_by_text("Open the replay").tap()
    expect(page.locator("#position")).to_contain_text("/4")
    page.keyboard.press("End")
    expect(page.locator("#account")).to_contain_text("As the record states")
    page.tap("#back")
    page.locator(".move-list button").first.tap()
    page.tap("#show-exports")
    expect(page.locator("#position-text")).to_have_value(AFTER_ONE)
    assert_accessible(page)
    with page.expect_download() as download:
        page.get_by_text("PGN (ICCS)").tap()
    assert "2. H0-G2 I9-H9\n1-0" in download.value.path().read_text()
    page.get_by_text("Open a room from here").tap()
    expect(page.get_by_label("Starting position")).to_have_value(AFTER_ONE)
