import uuid

from wallet import ledger
from wallet.ledger import MINT, Leg
from wallet.models import Cause


def set_beans(user, free):
    more = free - ledger.balance(user.pk).free
    ledger.post(key=str(uuid.uuid4()), cause=Cause.WELCOME, legs=[Leg(MINT, -more), Leg(user.pk, more)])
    return user
