"""The route walk, for everybody whom a club tells apart."""

import pytest
from django.urls import get_resolver

from tests.support.routes.world import CLUB_SECRETS, World
from tests.test_routes import Walker, routes

pytestmark = pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume asynchronous")


@pytest.fixture
def walker(guest, drive, settings):
    settings.BOWANG_PACE = 0
    return Walker(World(guest, drive))


@pytest.mark.slow
def test_every_route_of_a_club_lets_in_whom_its_rule_says_and_nobody_else(walker):
    """The stranger is among the people of `tests/test_routes.py`, which tries every route of the hall."""
    outside_the_office = (each for each in routes(get_resolver().url_patterns) if "admin/" not in each)
    own = [each for each in outside_the_office if "club" in each or "tournament" in each]
    faults = [
        f"{method} /{route} as {who}: {fault}"
        for route in own
        for method, rule in walker.rules_of(route)
        for who in walker.world.club_people
        if method not in ("HEAD", "OPTIONS")
        for fault in walker.faults(route, method, rule, who)
    ]
    assert len(own) > 65
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("who", ["stranger", "applicant", "removed"])
def test_the_halls_own_routes_show_an_outsider_nothing_of_a_clubs_table_or_card(walker, who):
    world = walker.world
    world.facts |= {"table": world.facts["club_table"], "card": world.facts["club_card"]}
    for route in (
        "tables/<uuid:table_id>/",
        "score-cards/<uuid:card_id>/",
        "api/v1/score-cards/<uuid:card>/",
    ):
        visit = walker.visit(route, "GET", {}, who)
        assert visit.reply.status_code == 404 or visit.location == "/", route
        assert not [name for name in CLUB_SECRETS if world.facts[name] in visit.text], route
