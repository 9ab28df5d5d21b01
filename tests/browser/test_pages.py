import pytest
from playwright.sync_api import expect


def test_the_calculator_finds_waits_and_counts_fans(phone):
    page = phone(locale="zh-TW")
    page.goto("/games/mahjong2/rules/")
    for face in ("1m", "2m", "4m", "5m", "6m", "7m", "8m", "9m", "1z", "1z"):
        page.tap(f'#palette [value="{face}"]')
    page.check("[value=pung]")
    page.tap('#palette [value="7z"]')
    page.locator("#verdict").get_by_role("button", name="三萬").tap()
    # 清龙 16, 混一色 6, 箭刻 2, 边张 1
    expect(page.locator("#verdict .sum")).to_have_text("25番")
    page.check("[name=self_drawn]")
    expect(page.locator("#verdict .sum")).to_have_text("26番")
    page.check("[name=about_kong]")
    expect(page.locator("#verdict")).to_have_text("槓上開花須手中有槓。")


@pytest.mark.parametrize("locale", ["zh-CN", "zh-TW"])
def test_no_page_scrolls_sideways_in_chinese(phone, locale):
    """`test_every_page` has English, whose words are longer."""
    page = phone((360, 640), locale)
    page.tap(".welcome button")
    page.locator("#balance").wait_for()
    accounts = [f"/account/{name}" for name in ("", "sign-in/", "register/", "recover/")]
    for url in ["/", "/wallet/", "/games/mahjong2/rules/", *accounts]:
        page.goto(url)
        assert page.evaluate("document.documentElement.scrollWidth") == 360, url
