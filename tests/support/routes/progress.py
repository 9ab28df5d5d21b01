"""Who may use each route of the today page, achievements and the weekly board."""

from bowang.core import clock
from lobby.progress.models import Reward
from tests.support.routes.rules import SIGNED_IN, Rule, shows


def _earn(world, user):
    Reward.objects.create(user=user, kind="achievement", key="flag", beans=5, earned_on=clock.today())


def _collected(v):
    return Reward.objects.get(user=v.me, key="flag").collected_on


RULES = {
    "GET today/": Rule(SIGNED_IN, shows("Finish three hands")),
    "POST today/collect/": Rule(SIGNED_IN, _collected, prepare=_earn),
    "GET today/hands/<uuid:key>/": Rule(SIGNED_IN, shows("earned")),
    "GET achievements/": Rule(SIGNED_IN, shows("Off the mark")),
    "GET leaderboards/week/": Rule(SIGNED_IN, shows("Last week")),
    "GET api/v1/today/": Rule(SIGNED_IN, shows("Finish three hands")),
    "POST api/v1/today/collect/": Rule(SIGNED_IN, _collected, prepare=_earn),
    "GET api/v1/players/<int:player>/honours/": Rule(SIGNED_IN, shows("achievements")),
    "GET api/v1/weekly-board/": Rule(SIGNED_IN, shows("first_day")),
}
