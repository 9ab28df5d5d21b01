"""Collecting rewards, the seven-day check-in and the weekly board."""

from datetime import date, timedelta

import pytest

from accounts.models import User
from bowang.core.errors import Refusal
from bowang.core.models import JournalEntry, Policy
from bowang.office import audit_words
from lobby.privacy import services as privacy
from lobby.progress import board, daily, honours, rewards
from lobby.progress.models import Experience, PlayDay, Reward
from tests.lobby.privacy.test_privacy import downloaded
from tests.support.callers import Caller
from tests.support.friends import make_friends
from tests.support.progress import mark_as_bot
from tests.support.races import at_once
from wallet import grants, ledger
from wallet.models import Cause, Entry

pytestmark = pytest.mark.usefixtures("sound_ledger", "clock")
DAY = 24 * 3600
FRIDAY = date(2027, 1, 15)


@pytest.fixture(autouse=True)
def _with_puzzles(monkeypatch):
    monkeypatch.setattr(daily, "PUZZLE_GAMES", {"xiangqi"})


def earn(user, *amounts):
    for number, beans in enumerate(amounts):
        Reward.objects.create(user=user, kind="achievement", key=number, beans=beans, earned_on=FRIDAY)


def collect(user):
    try:
        return rewards.collect(user_id=user.pk, address="192.0.2.1")
    except Refusal as refusal:
        return refusal.code


def test_each_reward_is_paid_once_through_a_crash_and_racing_requests(guest, monkeypatch):
    user = guest()
    earn(user, 500)
    assert at_once(*[lambda: daily.puzzle_solved(user.pk)] * 3) == [None] * 3
    with monkeypatch.context() as broken:
        broken.setattr(Reward, "save", lambda self: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            collect(user)
    assert ledger.balance(user.pk).free == 10_000
    assert sorted(at_once(*[lambda: collect(user)] * 3), key=str) == [(800, 0), "not_due", "not_due"]
    daily.puzzle_solved(user.pk)
    assert collect(user) == "not_due"
    lines = Entry.objects.filter(account__user=user).order_by("pk").values_list("transfer__cause", "free")
    assert list(lines) == [("welcome", 10_000), ("achievement", 500), ("task", 300)]


@pytest.mark.postgresql
@pytest.mark.parametrize(("is_locked", "paid"), [(True, 500), (False, 1000)])
def test_it_is_the_lock_on_the_player_that_stops_a_second_payment(guest, meet_after, unlock, is_locked, paid):
    earn(user := guest(), 500)
    if not is_locked:
        unlock(User)
    meet_after(rewards, "waiting")
    at_once(*[lambda: collect(user)] * 2)
    assert ledger.balance(user.pk).free == 10_000 + paid


def test_what_a_daily_cap_holds_back_waits_for_another_day(guest, clock, settings):
    user, neighbour = guest(), guest()
    Policy.objects.create(daily_reward_cap=1000)
    earn(user, 600, 600, 0, 400, 9000)
    assert [collect(user), collect(user)] == [(1000, 2), "reward_limit"]
    clock.advance(30 * DAY)
    assert collect(user) == (600, 1)
    clock.advance(DAY)
    assert collect(user) == (1000, 0)
    settings.BOWANG_SIGNUPS_PER_HOUR = 1
    earn(neighbour, *[1] * 7)
    assert [collect(neighbour), collect(neighbour)] == [(5, 2), "address_limit"]


def test_the_seventh_check_in_pays_more_and_a_missed_day_loses_nothing(guest, clock):
    caller, rounds, amounts = Caller(user := guest()), [], []
    for gap in (0, 1, 3, 1, 9, 1, 1, 1):
        clock.advance(gap * DAY)
        [offer] = grants.offers(user.pk)
        amounts.append(grants.claim(user_id=user.pk, cause=Cause.CHECK_IN, address="192.0.2.1"))
        assert offer.amount == amounts[-1]
        rounds.append(caller("get", "today/")["check_in"])
    assert amounts == [1000] * 6 + [4000, 1000]
    assert rounds == [{"beans": amounts[:7], "done": done, "is_due": False} for done in (*range(1, 8), 1)]


def test_a_bot_account_is_offered_and_paid_nothing(guest):
    earn(user := guest(), 500)
    mark_as_bot(user)
    assert (grants.offers(user.pk), collect(user)) == ([], "not_due")
    with pytest.raises(Refusal, match="Bot accounts"):
        grants.claim(user_id=user.pk, cause=Cause.CHECK_IN, address="192.0.2.1")


def test_the_operator_changes_a_task_and_one_that_is_already_done_can_be_collected(guest, admin):
    caller, url = Caller(user := guest()), "/admin/lobby/rewardsetting/"
    PlayDay.objects.create(user=user, day=FRIDAY, counts=dict.fromkeys(honours.families(), 1))
    form = admin.get(url).context["form"]
    typed = {field.name: field.value() for field in form if field.value()} | {
        "task_family_beans": "１,２００"
    }
    del typed["task_puzzle_on"]
    assert admin.post(url, typed | {"task_win_beans": "-1"}).status_code == 200
    assert caller.refused("post", "today/collect/") == (409, "not_due")
    assert admin.post(url, typed).status_code == 302
    assert {task["id"] for task in caller("get", "today/")["tasks"]} == {"hands", "win", "family"}
    assert caller("post", "today/collect/") == {"beans": 1200, "waiting": 0}
    logged = [(audit_words.target(each), audit_words.details(each)) for each in JournalEntry.objects.all()]
    assert ("Solve a puzzle", "Offer this reward: Yes → No") in logged


def test_the_weekly_board_runs_from_monday_and_shows_ones_own_place_below_it(guest, clock, monkeypatch):
    monkeypatch.setattr(board, "SIZE", 2)
    first, second, me, banned, robot = users = [guest() for _user in range(5)]
    for user, days_ago, points in [
        (first, 4, 50),
        (first, 0, 50),
        (second, 1, 100),
        (me, 0, 20),
        (me, 5, 900),
    ]:
        PlayDay.objects.create(user=user, day=FRIDAY - timedelta(days_ago), experience=points)
    PlayDay.objects.bulk_create(PlayDay(user=user, day=FRIDAY, experience=999) for user in users[3:])
    User.objects.filter(pk=banned.pk).update(is_active=False)
    mark_as_bot(robot)
    make_friends(me, second)

    def places(query=""):
        found = Caller(me)("get", f"weekly-board/?{query}")
        listed = [(each["place"], each["player"]["id"], each["experience"]) for each in found["results"]]
        return listed, found["own"] and found["own"]["place"]

    assert places() == ([(1, first.pk, 100), (1, second.pk, 100)], 3)
    assert places("among=friends") == ([(1, second.pk, 100), (2, me.pk, 20)], 2)
    assert places("week=last") == ([(1, me.pk, 900)], 1)
    clock.advance(2 * DAY + 8 * 3600 - 1)
    assert places()[1] == 3
    clock.advance(1)
    assert places() == ([], None)


def test_progress_is_exported_and_erased_and_does_not_come_back(guest):
    user = guest()
    Experience.objects.create(user=user, family="board", points=40)
    daily.puzzle_solved(user.pk)
    exported = downloaded(privacy.export(user=user))["progress"]
    assert exported["experience"] == {"board": 40}
    assert exported["days"] == [{"day": "2027-01-15", "experience": 0, "counts": {"puzzle": 1}}]
    assert [each["key"] for each in exported["rewards"]] == ["2027-01-15:puzzle"]
    privacy.delete(user=user)
    daily.puzzle_solved(user.pk)
    assert [model.objects.count() for model in (Experience, PlayDay, Reward)] == [0, 0, 0]
