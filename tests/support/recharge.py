"""Players who may pay, and their orders."""

from itertools import count

from accounts.models import User
from bowang.core.models import Policy
from wallet.models import Pack
from wallet.providers.contract import Payment, Provider, Unreachable, Visit
from wallet.providers.registry import PROVIDERS
from wallet.recharge import codes, orders, payers

VISIT = Visit("http://hall.test/return/", "http://hall.test/notify/", "127.0.0.1", on_phone=False)
_serial = count(1)


class Till(Provider):
    """The least that a remote provider can be."""

    id = "till"
    name = "Till"
    works_in_wechat = False

    def __init__(self):
        self.visits, self.closed, self.paid, self.is_down = [], [], set(), False

    def is_open(self, currency):
        return True

    def start(self, order, visit):
        if self.is_down:
            raise Unreachable("down")
        self.visits.append(visit)
        return {"url": f"https://till.test/{order}", "qr": f"till://{order}", "session": "kept-back"}

    def query(self, order):
        return payment_of(order) if order.number in self.paid else None

    def close(self, order):
        self.closed.append(order.number)


def set_policy(**fields):
    Policy.objects.update_or_create(defaults=fields)


def payer(user):
    """Registers a guest, without the cost of a password, and declares them adult."""
    if user.is_guest:
        user.username = f"payer{user.pk}"
        User.objects.filter(pk=user.pk).update(username=user.username)
    payers.declare_adult(user=user)
    return user


def new_pack(price=30_00, beans=30_000, **fields):
    return Pack.objects.create(**{"name": f"Pack {next(_serial)}", "price": price, "beans": beans} | fields)


def pending_order(user, price=30_00, beans=30_000, channel="offline"):
    """For a pack of its own. It opens the offline channel if that is the one."""
    if channel == "offline" and not Policy.current().offline_instructions:
        set_policy(offline_instructions="Pay at the counter.")
    pack = new_pack(price, beans)
    return orders.place(user=payer(user), pack=pack, provider=PROVIDERS[channel], visit=lambda order: VISIT)


def payment_of(order):
    return Payment(order.number, order.number, order.merchant, order.price, order.currency)


def paid_order(user, price=30_00, beans=30_000, channel="offline"):
    order = pending_order(user, price, beans, channel)
    assert orders.credit(channel=channel, payment=payment_of(order))
    order.refresh_from_db()
    return order


def new_codes(staff, beans=5_000, price=0, count=1, days=30):
    label = f"Batch {next(_serial)}"
    return codes.issue(staff=staff, label=label, beans=beans, price=price, count=count, days=days)
