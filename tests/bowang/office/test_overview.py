from datetime import date, timedelta

from django.utils import timezone

from accounts.models import User
from bowang.core import clock as hall_clock
from bowang.office import figures
from games.tables.models import HandRecord, Head
from tests.support.beans import set_beans
from wallet.models import Order, Refund
from wallet.office import charts


def order(user, number, **fields):
    now = hall_clock.now()
    usual = {"channel": "offline", "currency": "CNY", "created_at": now, "expires_at": now}
    return Order.objects.create(number=number, user=user, beans=1, price=3050, **usual | fields)


def test_each_role_is_shown_what_it_can_act_on_once_it_is_overdue(office, drive, clock):
    support, finance = office("support"), office("finance")
    order(drive().deal().users[0], "waiting")
    Head.objects.update(deadline=clock.ms)
    HandRecord.objects.update(status="unsettled", ended_at=hall_clock.now())

    def waiting(client, after=0):
        clock.advance(after)
        return {str(each.label): each.number for each in client.get("/admin/").context["waiting"]}

    assert waiting(support, 30) == {}
    assert waiting(support, 30) == {"Stuck tables": 1}
    assert waiting(support, 1) == {"Stuck tables": 1, "Unsettled hands": 1}
    assert waiting(finance) == {"Offline orders to approve": 1}
    assert [len(each.get("/admin/").context["charts"]) for each in (support, finance)] == [2, 5]


def test_a_day_ends_at_the_halls_midnight(drive, clock, office):
    clock.advance(8 * 3600 - 0.001)
    for step, players in [(0.001, 2), (0, 3)]:
        table = drive(players, game="niuniu").deal()
        User.objects.filter(pk__in=[each.pk for each in table.users]).update(joined_at=hall_clock.now())
        paid = order(table.users[0], str(players), status="paid", paid_at=hall_clock.now())
        clock.advance(step)
    Refund.objects.create(order=paid, amount=50, beans=0, status="done", created_at=hall_clock.now())
    set_beans(User.objects.get(pk=office().user.pk), 9_000)

    days = figures.window()
    assert (len(days), days[-1]) == (30, date(2027, 1, 16))
    before, after = figures.of_days(days)[-2:]
    assert (before["players"], after["players"]) == ({"new": 2, "active": 2}, {"new": 3, "active": 3})
    assert before["hands"] == after["hands"] == {"niuniu": 1}
    assert (before["created"], after["created"]) == ({"welcome": 20_000}, {"welcome": 40_000})
    assert (before["destroyed"], after["destroyed"]) == ({}, {"welcome": 1_000})
    assert charts.recharge(days)["CNY"][-2:] == [
        {"paid": 3050, "refunded": 0},
        {"paid": 3050, "refunded": 50},
    ]
    assert "<td>¥30.50</td><td>¥0.50</td>" in office("finance").get("/admin/").text


def test_a_day_with_a_clock_change_has_25_hours(guest, clock, settings):
    settings.TIME_ZONE = "Europe/London"
    for day, hour in [(24, 23), (25, 0), (25, 23), (26, 0)]:
        moment = timezone.localtime(hall_clock.now()).replace(2026, 10, day, hour, 30)
        User.objects.filter(pk=guest().pk).update(joined_at=moment)
    counted = figures.of_days([date(2026, 10, 24) + timedelta(days=each) for each in range(3)])
    assert [day["players"]["new"] for day in counted] == [1, 2, 1]


def test_only_today_is_counted_again(guest, clock, django_assert_num_queries):
    figures.of_days(figures.window())
    guest()
    with django_assert_num_queries(5):
        assert figures.of_days(figures.window())[-1]["created"] == {"welcome": 10_000}
