"""Make the demo's sample orders and their records. No money is involved."""

import random
import uuid

from accounts.models import User
from bowang.core import clock
from bowang.core.models import Policy
from wallet import adjustments
from wallet.bills.bill import Bill, Line, Period
from wallet.models import Order, Pack
from wallet.providers.contract import Visit
from wallet.providers.offline import Offline
from wallet.recharge import approvals, codes, manual_refunds, orders, payers, reconciliation, refunds

_PACKS = [
    ("演示小包 Demo S", 6_000, 6_00),
    ("演示中包 Demo M", 32_000, 30_00),
    ("演示大包 Demo L", 140_000, 128_00),
]
_INSTRUCTIONS = """\
这是演示，请不要转账。下单后到管理后台批准即可。
This is a demo: pay nothing. Approve the order in the back-office."""
_REASON = "演示 Demo"


class Trade:
    def __init__(self, clerk: User, cashier: User) -> None:
        """The cashier approves payments, so that the clerk may refund them alone."""
        self.clerk, self.cashier = clerk, cashier
        Policy.objects.update_or_create(defaults={"offline_instructions": _INSTRUCTIONS})
        self.packs = [
            Pack.objects.create(name=name, beans=beans, price=price) for name, beans, price in _PACKS
        ]
        _batch, self.codes = codes.issue(staff=clerk, label=_REASON, beans=2_000, price=0, count=20, days=90)

    def sell(self, buyers: list[User], chance: random.Random) -> None:
        for buyer in buyers:
            self._paid(buyer, chance.choice(self.packs[:2]))
        if chance.random() < 0.5:
            codes.redeem(user=buyers[-1], typed=self.codes.pop(), address=str(buyers[-1].username))

    def refund(self, buyer: User) -> None:
        order = self._paid(buyer, self.packs[1])
        refund = refunds.ask(staff=self.clerk, order=order, amount=order.price, reason=_REASON)
        manual_refunds.conclude(staff=self.clerk, refund=refund, is_paid=True)

    def make_good(self, player: User, beans: int) -> None:
        adjustments.ask(staff=self.clerk, player=player, key=uuid.uuid4(), beans=beans, reason=_REASON)

    def leave_work(self, players: list[User]) -> None:
        """Something for each of finance's lists of what is waiting."""
        approvals.reject(staff=self.clerk, order=self._order(players[0], self.packs[2]), reason=_REASON)
        large = self._paid(players[0], self.packs[2])
        refunds.ask(staff=self.clerk, order=large, amount=large.price, reason=_REASON)
        refunds.ask(
            staff=self.clerk, order=self._paid(players[1], self.packs[0]), amount=6_00, reason=_REASON
        )
        for player, pack in zip(players[1:], self.packs, strict=False):
            orders.annotate(order=self._order(player, pack), note=player.nickname)
        self.make_good(players[1], 80_000)
        codes.issue(staff=self.clerk, label=f"{_REASON} 2", beans=50_000, price=0, count=50, days=90)
        today = clock.today()
        stray = Line("DEMO0001", "DEMO-TRANSACTION", 30_00, "CNY")
        reconciliation.reconcile(Bill("alipay", {stray: today}, Period(today, today)), staff=self.clerk)

    def _order(self, buyer: User, pack: Pack) -> Order:
        payers.declare_adult(user=buyer)
        visit = Visit(return_url="", notify_url="", address="", on_phone=False)
        return orders.place(user=buyer, pack=pack, provider=Offline(), visit=lambda _order: visit)

    def _paid(self, buyer: User, pack: Pack) -> Order:
        approvals.approve(staff=self.cashier, order=(order := self._order(buyer, pack)))
        order.refresh_from_db()
        return order
