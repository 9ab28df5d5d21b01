"""The browser's push service is stood in for. Nothing here gives the hall a reason to send."""

import json

from playwright.sync_api import expect

from tests.support.accessibility import assert_accessible
from tests.support.hall import eventually
from tests.support.push import Browser

WHOLE_BROWSER = True
SHOWN = """navigator.serviceWorker.ready.then(worker => worker.getNotifications())
    .then(all => all.map(each => [each.title, each.body, each.data]))"""


def test_a_player_switches_notifications_on_and_the_worker_shows_one(browser, hall):
    subscription = json.dumps(Browser("https://web.push.apple.com/never-sent-to").subscription)
    phone = {"viewport": {"width": 390, "height": 844}, "locale": "zh-CN", "permissions": ["notifications"]}
    with browser.new_context(base_url=hall.url, **phone) as context:
        context.add_init_script(f"""
            PushManager.prototype.getSubscription = async () => null;
            PushManager.prototype.subscribe = async () => ({{ toJSON: () => ({subscription}) }});
        """)
        page = context.new_page()
        page.goto("/")
        page.click(".welcome button")
        page.locator("#balance").wait_for()
        page.goto("/account/")
        page.get_by_label("在这台设备上通知我").click()
        with page.expect_response(
            lambda reply: reply.request.method == "PUT" and not reply.json()["kinds"]["message"]
        ):
            page.get_by_label("好友发来消息").click()
        page.reload()
        expect(page.locator("[name=invitation]")).to_be_checked()
        expect(page.locator("[name=message]")).not_to_be_checked()
        assert_accessible(page)

        devtools = context.new_cdp_session(page)
        registered = []
        devtools.on(
            "ServiceWorker.workerRegistrationUpdated", lambda told: registered.extend(told["registrations"])
        )
        devtools.send("ServiceWorker.enable")
        eventually(lambda: page.evaluate("true") and registered)
        notice = json.dumps({"title": "老王", "body": "来一局？", "url": "/friends/", "tag": "from-1"})
        to = {"origin": hall.url, "registrationId": registered[0]["registrationId"]}
        devtools.send("ServiceWorker.deliverPushMessage", {**to, "data": notice})
        eventually(lambda: page.evaluate(SHOWN) == [["老王", "来一局？", "/friends/"]])

        page.get_by_label("在这台设备上通知我").click()
        expect(page.locator("#notice-kinds")).to_be_hidden()
        assert not context.request.get("/api/v1/me/push/").json()["subscribed"]
