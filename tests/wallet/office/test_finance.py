import re
from html import unescape
from itertools import product

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from bowang.core.models import JournalEntry
from tests.support import bills
from tests.support.beans import set_beans
from tests.support.bills import Row, make_order, row_of
from tests.support.recharge import Till
from wallet import ledger
from wallet.models import Mismatch, Order, Refund
from wallet.providers.contract import Payment, Provider, Unreachable
from wallet.providers.registry import PROVIDERS
from wallet.recharge import orders, polling, refunds

pytestmark = pytest.mark.usefixtures("clock", "sound_ledger")

ORDERS, REFUNDS, MISMATCHES = (f"/admin/wallet/{name}/" for name in ("order", "refund", "mismatch"))


@pytest.fixture
def player(guest):
    return set_beans(guest(), 0)


@pytest.fixture
def clerk(client, staff):
    client.force_login(user := staff("finance"))
    return user


@pytest.fixture
def post(client, clerk):
    return lambda path, **form: unescape(client.post(path, form, follow=True).text)


def actions():
    return list(JournalEntry.objects.order_by("pk").values_list("action", flat=True))


def mismatch(order):
    orders.credit(channel=order.channel, payment=Payment(order.number, "7", "", 1, "CNY"))
    return Mismatch.objects.latest("pk")


@pytest.mark.parametrize(
    ("role", "reading", "acting"),
    [(None, 403, 403), ("support", 200, 403), ("finance", 200, 200), ("admin", 200, 200)],
)
def test_support_reads_and_finance_acts_but_never_by_a_get(client, staff, player, role, reading, acting):
    order = make_order(player, price=200_00, paid=True)
    refund = refunds.ask(staff=staff(), order=order, amount=150_00, reason="x")
    pages = {
        f"{ORDERS}{make_order(player).pk}/": ["approve", "reject", "ask", "refund"],
        f"{REFUNDS}{refund.pk}/": ["approve", "paid", "decline", "ask", "abandon", "seen"],
        f"{MISMATCHES}{mismatch(order).pk}/": ["credit", "take_back", "give_back", "dismiss"],
    }
    client.force_login(staff(role) if role else player)
    for path in [ORDERS, REFUNDS, MISMATCHES, *(f"{page}change/" for page in pages)]:
        assert client.get(path).status_code == reading
    pages |= {ORDERS: ["export"], MISMATCHES: ["upload", "stripe"]}
    for path in (f"{page}{name}/" for page, names in pages.items() for name in names):
        assert client.get(path).status_code == acting
        if acting != 200:
            assert client.post(path, {"reason": "x", "note": "x", "amount": 1}).status_code == acting
    assert actions() == ["refund.ask"]


@pytest.mark.parametrize("status", ["pending", "expired"])
def test_a_transfer_is_approved_once(post, client, player, status):
    order = make_order(player, status=status, payer_note="尾号 8866")
    page = client.get(f"{ORDERS}{order.pk}/change/").text
    assert "尾号 8866" in page
    assert [f'/{name}/"' in page for name in ("approve", "ask")] == [True, False]
    post(f"{ORDERS}{order.pk}/approve/")
    assert "decided already" in post(f"{ORDERS}{order.pk}/approve/")
    assert (Order.objects.get().transaction, ledger.balance(player.pk).free) == (order.number, 3_000)
    assert actions() == ["order.approve"]


def test_only_another_persons_offline_order_can_be_approved(post, player, clerk):
    assert "your own order" in post(f"{ORDERS}{make_order(clerk).pk}/approve/")
    post(f"{ORDERS}{make_order(player, 'alipay').pk}/approve/")
    assert not Order.objects.filter(status="paid").exists()


def test_a_rejection_has_a_reason_and_is_final(post, player):
    order = make_order(player)
    assert "required" in post(f"{ORDERS}{order.pk}/reject/", reason=" ")
    post(f"{ORDERS}{order.pk}/reject/", reason="没有收到款")
    post(f"{ORDERS}{order.pk}/approve/")
    assert Order.objects.values_list("status", "note").get() == ("failed", "没有收到款")


def test_asking_the_provider(post, player, monkeypatch):
    order = make_order(player, "alipay")

    class Remote(Provider):
        id = name = "alipay"
        is_open = None
        answer = None

        def query(self, order):
            if not self.answer:
                raise Unreachable
            return self.answer

    monkeypatch.setitem(PROVIDERS, "alipay", Remote())
    assert "did not answer" in post(f"{ORDERS}{order.pk}/ask/")
    Remote.answer = Payment(order.number, "7", "", order.price, "CNY")
    assert "The order is now: Paid." in post(f"{ORDERS}{order.pk}/ask/")


def test_a_refund_form_sent_twice_refunds_once_and_a_large_one_waits(post, client, player, staff):
    path = f"{ORDERS}{make_order(player, price=200_00, paid=True).pk}/refund/"
    assert "back ¥10.50 yourself" in post(path, amount="￥１０．５", reason="x", returned=0)
    assert "just changed" in post(path, amount="10.5", reason="x", returned=0)
    assert "must approve this refund" in post(path, amount="100", reason="x", returned=10_50)
    client.force_login(staff("finance"))
    post(f"{REFUNDS}{Refund.objects.latest('pk').pk}/approve/")
    assert sorted(Refund.objects.values_list("amount", "status")) == [(10_50, "pending"), (100_00, "pending")]


def test_an_offline_refund_is_under_way_until_finance_says_that_it_has_paid(post, client, clerk, player):
    order = make_order(player, price=30_00, beans=3_000, paid=True)
    paid, dropped = (refunds.ask(staff=clerk, order=order, amount=10_00, reason="x") for _ in range(2))
    polling.do_what_is_due()
    assert "<b>2</b> Refunds to pay back by hand" in client.get("/admin/").text
    assert "Paid back by hand" in post(f"{REFUNDS}{paid.pk}/paid/")
    post(f"{REFUNDS}{dropped.pk}/decline/")
    for refund, action in product((paid, dropped), ("paid", "decline")):
        assert "decided already" in post(f"{REFUNDS}{refund.pk}/{action}/")
    assert [each.status for each in Refund.objects.order_by("pk")] == ["done", "failed"]
    assert ledger.balance(player.pk).free == 2_000
    assert actions()[2:] == ["refund.paid", "refund.decline"]


def test_nobody_marks_a_refund_as_paid_that_is_unapproved_or_their_own(post, clerk, player, staff):
    large = refunds.ask(
        staff=clerk, order=make_order(player, price=200_00, paid=True), amount=200_00, reason="x"
    )
    own = refunds.ask(staff=staff(), order=make_order(clerk, paid=True), amount=1_00, reason="x")
    assert "decided already" in post(f"{REFUNDS}{large.pk}/paid/")
    assert "your own order" in post(f"{REFUNDS}{own.pk}/paid/")
    assert not Refund.objects.filter(status="done")


def test_an_order_is_found_by_any_id_as_it_is_pasted(client, clerk, guest, player):
    player.username, player.nickname = "laowang", "老王 Ｋ"
    player.save()
    order = make_order(player, paid=True, payer_note="尾号8866")
    make_order(guest(), paid=True)
    numbers = [refunds.ask(staff=clerk, order=order, amount=1, reason="x").number for _ in range(2)]
    wide = "".join(chr(ord(each) + 0xFEE0) for each in order.number)
    spaced = f"`{order.transaction[:4]} {order.transaction[4:]}\t"
    for typed in (wide, spaced, numbers[0].lower(), f"#{player.pk}", "老王 Ｋ", " LaoWang", "尾号8866"):
        assert list(client.get(ORDERS, {"q": typed}).context["cl"].result_list) == [order], typed
    for typed in ("9" * 5000, "%"):
        assert not client.get(ORDERS, {"q": typed}).context["cl"].result_list
    assert client.get(ORDERS, {"q": "\0", "channel": "\0"}).status_code == 400
    assert client.post(f"{ORDERS}{'9' * 30}/approve/").status_code == 404


def test_the_export_is_the_filtered_list_and_runs_no_formula(client, clerk, player):
    player.nickname = "=老王()"
    player.save()
    order = make_order(player, paid=True, payer_note="＠SUM(A1)")
    make_order(player)
    assert f"{ORDERS}export/?status__exact=paid" in client.get(ORDERS, {"status__exact": "paid"}).text
    content = client.post(f"{ORDERS}export/?status__exact=paid").content
    assert content.startswith(b"\xef\xbb\xbf")
    (row,) = bills.grid(content.decode("utf-8-sig"))[1:]
    assert {
        "'=老王()",
        "'＠SUM(A1)",
        "一袋豆子",
        "30.00",
        f"{order.transaction}\t",
        "2027-01-15 16:00:00",
    } < set(row)


def test_a_bill_far_larger_than_other_forms_is_uploaded_and_a_fix_accepted(
    post, player, settings, monkeypatch
):
    order = make_order(player, "wechat")
    monkeypatch.setitem(PROVIDERS, "wechat", till := Till())
    till.paid.add(order.number)
    data = bills.wechat(row_of(order), *(Row(f"SHOP{n}", f"9{n}", 100) for n in range(600))).encode()
    assert len(data) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    for channel, said in [("alipay", "is from WeChat Pay"), ("wechat", "Mismatches: 601 (601 new)")]:
        assert said in post(f"{MISMATCHES}upload/", channel=channel, file=SimpleUploadedFile("a.csv", data))
    assert ledger.balance(player.pk).free == 0
    post(f"{MISMATCHES}{Mismatch.objects.get(order_number=order.number).pk}/credit/", note="查过了")
    assert (ledger.balance(player.pk).free, actions()) == (3_000, ["bill.reconcile", "mismatch.credit"])


def test_stripe_must_be_set_up(post):
    assert "not set up" in post(f"{MISMATCHES}stripe/", first="2027-01-01", last="2027-01-02")


def test_longer_lists_take_no_more_queries(client, clerk, guest):
    def queries(rows):
        for _ in range(rows):
            order = make_order(guest(), paid=True)
            refunds.ask(staff=clerk, order=order, amount=1, reason="x")
            mismatch(order)
        with CaptureQueriesContext(connection) as captured:
            for path in (ORDERS, REFUNDS, MISMATCHES):
                client.get(path)
            client.post(f"{ORDERS}export/")
        return len(captured)

    assert queries(1) == queries(4)


def test_every_status_is_listed_in_the_readers_language(client, clerk, player):
    for status in ("expired", "cancelled"):
        make_order(player, status=status)
    order = make_order(player, paid=True)
    refunds.ask(staff=clerk, order=order, amount=1_00, reason="x")
    pages = "".join(client.get(url, headers={"Accept-Language": "zh-CN"}).text for url in (ORDERS, REFUNDS))
    labels = re.findall(r"office-badge[^>]*>\s*([^<]*?)\s*<", pages)
    assert {"已过期", "已取消", "退款 ¥1.00", "待手动退钱"} <= set(labels)
