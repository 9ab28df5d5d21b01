import csv
import re
from base64 import b64decode

import pytest

from bowang.core.errors import Refusal
from bowang.core.models import JournalEntry
from tests.support.callers import Caller
from tests.support.recharge import new_codes, payer, set_policy
from wallet import ledger
from wallet.models import Code, CodeBatch, Pack
from wallet.recharge import codes, shop

REDEEM = ("post", "wallet/redemptions/")
BATCHES = "/admin/wallet/codebatch/"
BATCH = {"label": "=春节", "beans": "５,000", "price": "6", "count": "3", "days": "30"}

pytestmark = pytest.mark.usefixtures("clock", "broker", "sound_ledger")


def test_a_code_pays_once_however_it_is_typed(guest, staff, monkeypatch, client):
    monkeypatch.setattr(codes, "_new_code", lambda: "0112-58VA-CDEF-GHJK")
    new_codes(staff())
    caller = Caller(user := guest())
    order = caller(*REDEEM, code=" OIlz sbua—ＣＤＥＦ－ghjk\u200b\n")
    assert (order["status"], order["channel"], order["beans"]) == ("paid", "code", 5_000)
    client.force_login(user)
    again = client.post("/wallet/shop/code/", {"code": "011258VACDEFGHJK"})
    assert again.url == f"/wallet/orders/{order['number']}/"
    assert Caller(guest()).refused(*REDEEM, code="0112-58VA-CDEF-GHJK") == (409, "code_used")
    assert ledger.balance(user.pk).free == 15_000
    assert 'value="0112-&lt;"' in client.post("/wallet/shop/code/", {"code": "0112-<"}).text


def test_expiry_and_withdrawal_end_a_batch_and_close_the_channel(guest, staff, clock):
    admin, caller = staff(), Caller(guest())
    assert not shop.shelf().is_open
    _short, [lapsing] = new_codes(admin, days=1)
    batch, [withdrawn] = new_codes(admin)
    clock.advance(24 * 3600)
    assert caller.refused(*REDEEM, code=lapsing) == (409, "code_expired")
    assert shop.shelf().takes_codes
    codes.withdraw(staff=admin, batch=batch)
    assert caller.refused(*REDEEM, code=withdrawn) == (409, "code_not_live")
    assert not shop.shelf().is_open


def test_a_face_price_counts_as_paying_and_a_refusal_keeps_the_code(guest, staff, clock):
    set_policy(daily_cap=50_00)
    _batch, [first, second] = new_codes(staff(), price=30_00, count=2)
    caller = Caller(user := guest())
    assert caller.refused(*REDEEM, code=first) == (403, "guest")
    payer(user)
    assert caller(*REDEEM, code=first)["price"] == 30_00
    assert caller.refused(*REDEEM, code=second) == (409, "over_limit")
    clock.advance(24 * 3600)
    assert caller(*REDEEM, code=second)["status"] == "paid"


def test_guesses_are_limited_by_account_and_by_address(guest, staff):
    def outcome(user, typed, address):
        try:
            return codes.redeem(user=user, typed=typed, address=address).status
        except Refusal as refusal:
            return refusal.code

    _batch, [code] = new_codes(staff())
    for user in [guest() for _user in range(5)]:
        assert {outcome(user, "\0\ud800", "club") for _guess in range(10)} == {"wrong_code"}
    assert outcome(user, code, "home") == outcome(newcomer := guest(), code, "club") == "rate_limited"
    assert {outcome(newcomer, code, "home") for _try in range(12)} == {"paid"}


def test_finance_downloads_a_batch_once_and_only_hashes_stay(client, staff, guest):
    client.force_login(staff("finance"))
    shown = client.post(f"{BATCHES}issue/", BATCH, follow=True).text
    sheet = b64decode(re.search(r'text/csv;base64,([^"]+)', shown)[1]).decode("utf-8-sig")
    _heading, *rows = csv.reader(sheet.splitlines())
    assert [row[1:4] for row in rows] == [["'=春节", "5000", "6.00"]] * 3
    assert all(row[0] in shown for row in rows)
    assert "issued already" in client.post(f"{BATCHES}issue/", BATCH).text
    assert Caller(payer(guest()))(*REDEEM, code=rows[0][0])["status"] == "paid"
    pages = client.get(BATCHES).text, client.get(f"{BATCHES}{CodeBatch.objects.get().pk}/change/").text
    assert all("1 / 3" in page for page in pages)
    kept = str([*Code.objects.values(), *JournalEntry.objects.values(), pages]).upper().replace("-", "")
    assert not any(row[0].replace("-", "") in kept for row in rows)
    assert JournalEntry.objects.get().action == "codes.issue"


def test_one_member_of_finance_cannot_mint_much_even_in_parts(client, staff, guest):
    set_policy(adjust_alone=10_000)
    issuer, caller = staff("finance"), Caller(guest())
    assert new_codes(issuer, count=2)[0].status == "issued"
    batch, [code] = new_codes(issuer, beans=1)
    approve = f"{BATCHES}{batch.pk}/approve/"
    client.force_login(issuer)
    assert "Another member of staff" in client.post(approve).text
    client.force_login(staff("finance"))
    assert client.get(approve).status_code == 200
    assert caller.refused(*REDEEM, code=code) == (409, "code_not_live")
    client.post(approve)
    assert caller(*REDEEM, code=code)["status"] == "paid"


@pytest.mark.parametrize(("role", "may"), [("support", False), ("finance", True), ("admin", True)])
def test_batches_belong_to_finance_and_only_an_admin_prices_a_pack(client, staff, role, may):
    batch, _codes = new_codes(staff("finance"), beans=2_000_000)
    client.force_login(staff(role))
    pack = {"name": "小袋", "beans": "6,000", "price": "￥５.９", "currency": "CNY", "on_sale": "on"}
    replies = [
        client.get(BATCHES),
        client.get("/admin/wallet/pack/"),
        client.post(f"{BATCHES}issue/", BATCH),
        client.post(f"{BATCHES}{batch.pk}/approve/"),
        client.post(f"{BATCHES}{batch.pk}/withdraw/"),
        client.post("/admin/wallet/pack/add/", pack | {"price": "0"}),
        client.post("/admin/wallet/pack/add/", pack),
    ]
    statuses, prices = [reply.status_code for reply in replies], role == "admin"
    assert statuses[:5] == ([200, 200, 302, 302, 302] if may else [403] * 5)
    assert statuses[5:] == ([200, 302] if prices else [403, 403])
    assert list(Pack.objects.values_list("beans", "price")) == ([(6_000, 5_90)] if prices else [])
    assert JournalEntry.objects.count() == {"support": 1, "finance": 4, "admin": 5}[role]
