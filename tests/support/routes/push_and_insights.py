"""Who may subscribe to notifications, and see their own insights. No job runs here, so nothing is sent."""

from lobby.push.models import PushSubscription
from tests.support.push import Browser
from tests.support.routes.rules import SIGNED_IN, Rule, shows

RULES = {
    "GET insights/": Rule(SIGNED_IN, shows("Your insights")),
    "GET api/v1/me/insights/<slug:game>/": Rule(SIGNED_IN, lambda v: v.json["game"] == "niuniu"),
    "GET api/v1/me/push/": Rule(SIGNED_IN, lambda v: len(v.json["key"]) == 87),
    "PUT api/v1/me/push/": Rule(
        SIGNED_IN,
        lambda v: PushSubscription.objects.get().user == v.me,
        Browser("https://web.push.apple.com/never-sent-to").subscription,
    ),
    "DELETE api/v1/me/push/": Rule(SIGNED_IN, lambda v: v.reply.status_code == 204),
}
