import struct

from playwright.sync_api import expect

WHOLE_BROWSER = True
KEPT = "caches.open('offline').then(cache => cache.keys()).then(all => all.map(each => each.url))"


def test_the_hall_installs_and_says_so_when_it_cannot_be_reached(browser, new_hall):
    hall = new_hall().start()
    with browser.new_context(base_url=hall.url, locale="zh-CN") as context:
        page = context.new_page()
        page.goto("/")
        page.evaluate("navigator.serviceWorker.ready.then(() => null)")
        devtools = context.new_cdp_session(page)
        errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in errors} <= {"in-incognito"}
        assert devtools.send("Page.getAppManifest")["errors"] == []

        manifest = context.request.get(page.get_attribute("[rel=manifest]", "href")).json()
        assert manifest["name"] == "博王棋牌"
        for icon in manifest["icons"]:
            width, height = struct.unpack(">II", context.request.get(icon["src"]).body()[16:24])
            assert icon["sizes"] == f"{width}x{height}"
        for shown in (*manifest["screenshots"], *manifest["shortcuts"]):
            assert context.request.get(shown.get("src") or shown["url"]).ok
        assert not page.evaluate("performance.getEntries().some(each => each.name.includes('screenshots'))")

        page.click(".welcome button")
        page.locator("#balance").wait_for()
        assert page.goto("/account/").from_service_worker
        with page.expect_download() as download:
            page.get_by_role("button", name="导出我的数据").click()
        assert '"balance": 10000' in download.value.path().read_text()
        assert all("offline" in url for url in page.evaluate(KEPT))

        hall.kill()
        page.goto("/wallet/")
        expect(page.locator("h1")).to_have_text("连不上大厅")
        expect(page.locator("main")).to_have_css("background-color", "rgb(251, 245, 230)")
        hall.start()
        page.get_by_role("link").click()
        expect(page.locator(".fortune")).to_contain_text("10,000")
