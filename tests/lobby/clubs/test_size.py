"""A club at its limits costs no more queries than a small one."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from lobby.clubs import limits, members, results, tables
from lobby.clubs.models import Membership
from tests.support.callers import Caller, browser_of

PATHS = [
    "",
    "hall/",
    "members/",
    "applicants/",
    "separations/",
    "presets/",
    "seasons/",
    "score-cards/",
    "corrections/",
    "standings/",
    "attendance/",
    "standings/csv/",
    "attendance/csv/",
    "score-cards/csv/",
]

PAGES = [
    *("", "hall/", "members/", "applicants/", "apart/", "manage/", "log/"),
    *("score-cards/", "score-cards/?player={player}", "standings/", "attendance/"),
]


def grow(rig, preset, *, newcomers, cards, rounds):
    """Each round adds a table, an applicant, a pair kept apart and a correction."""
    users = User.objects.bulk_create(User(nickname=f"Member {number}") for number in range(newcomers))
    joined = Membership.objects.bulk_create(
        Membership(club=rig.club, user=user, status="member", note="Somebody", since=rig.club.created_at)
        for user in users
    )
    for number in range(rounds):
        first, second = joined[2 * number : 2 * number + 2]
        tables.sit(me=first, preset_id=preset), tables.sit(me=second, preset_id=preset)
        rig.applicant()
        members.keep_apart(me=rig.owner, first_id=first.user_id, second_id=second.user_id)
        [card] = rig.record({first: 1, second: -1})
        results.correct(me=rig.owner, card_id=card, version=0, reason="Why", points={}, winners=[])
    rig.record_many(cards, joined)


def test_queries_do_not_grow_with_500_members_and_50_000_cards(rig):
    caller, browser, preset = Caller(rig.owner.user), browser_of(rig.owner.user), rig.preset()

    def counts():
        found = {}
        player = rig.club.memberships.filter(note="Somebody").earliest("pk").user_id
        pages = ["/", "/clubs/", *(f"/{rig.url}{path.format(player=player)}" for path in PAGES)]
        for path in [*(f"/api/v1/{rig.url}{path}" for path in PATHS), *pages]:
            with CaptureQueriesContext(connection) as queries:
                assert (browser if path in pages else caller.client).get(path).status_code == 200, path
            found[path] = len(queries)
        return found

    grow(rig, preset, newcomers=2, cards=1, rounds=1)
    caller("get", "me/"), browser.get("/")
    small = counts()
    grow(rig, preset, newcomers=limits.MOST_MEMBERS - 3, cards=50_000, rounds=3)
    assert counts() == small
    standings = caller("get", rig.url + "standings/")["results"]
    assert (len(standings), sum(row["cards"] for row in standings)) == (499, 2 * 50_005)
