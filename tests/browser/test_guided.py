from playwright.sync_api import expect

from tests.support.browsing import assert_tidy, open_door


def test_a_newcomer_is_guided_through_a_hand_to_its_review(phone):
    page = phone(reduced_motion="reduce")
    open_door(page, "niuniu")
    page.tap('form[action="/games/niuniu/guided/"] button')
    card, lesson, play = (
        page.locator("#advice"),
        page.locator("#advice .lesson"),
        page.locator("#advice-play"),
    )
    first = lesson.inner_text()
    expect(page.locator(".plate", has_text="Easy bot")).to_have_count(5)
    for width, height in [(844, 390), (390, 844)]:
        page.set_viewport_size({"width": width, "height": height})
        page.reload()
        expect(lesson).to_have_text(first)
        assert_tidy(page, also="#advice-words", fanned=True)

    page.tap("#advice-close")
    page.reload()
    page.locator(".actions .button").first.wait_for()
    expect(card).to_be_hidden()
    page.tap("#advise")

    # Whether there is a bet to make depends on who becomes the banker.
    for _prompt in range(3):
        page.locator("#advice-play:visible, #advice-review:visible").wait_for()
        if play.is_visible():
            advised = page.inner_text("#advice-title")
            play.tap()
            expect(page.locator("#advice-title")).not_to_have_text(advised)
    page.tap("#advice-review")
    expect(page.locator("#verdict")).to_contain_text("Well played")
    page.get_by_text("Back to your table").tap()
    expect(page.locator("#sheet .to-review")).to_be_visible()
