"""A player who may pay, and their orders."""

from accounts import services
from tests.support.beans import set_beans
from tests.support.recharge import payer, set_policy
from wallet import ledger
from wallet.models import Pack
from wallet.providers.contract import Visit
from wallet.providers.registry import PROVIDERS
from wallet.recharge import orders

PRICE, BEANS = 6_05, 60_500
RETURN_URL = "https://hall.example/order/"


def buy(channel, *, on_phone=False, currency="CNY", site="https://hall.example"):
    """A new order, by a new player who has no beans."""
    user = set_beans(services.create_guest(address="127.0.0.1"), 0)
    set_policy(currency=currency)
    pack = Pack.objects.create(name="一袋豆子 🫘", beans=BEANS, price=PRICE, currency=currency)
    visit = Visit(RETURN_URL, f"{site}/pay/notify/{channel}/", "127.0.0.1", on_phone)
    return orders.place(user=payer(user), pack=pack, provider=PROVIDERS[channel], visit=lambda order: visit)


def standing(order):
    """The order's status, and its player's beans."""
    order.refresh_from_db()
    return order.status, ledger.balance(order.user_id).free
