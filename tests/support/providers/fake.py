"""What the three fake providers share: a server on loopback, its books, and ways to go wrong."""

import threading
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat
from django.test import Client
from django.urls import reverse

from bowang.core import clock
from tests.support.bills import Row


class Keys(NamedTuple):
    key: rsa.RSAPrivateKey
    private: str
    public: str


@cache
def keys(owner):
    key = rsa.generate_private_key(65537, 2048)
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    public = key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)
    return Keys(key, private.decode(), public.decode())


def in_beijing(moment):
    return f"{moment.astimezone(clock.BEIJING):%Y-%m-%d %H:%M:%S}"


def is_local(url):
    return any(f"//{host}" in url for host in ("localhost", "127.", "192.168.", "10.", "testserver", "["))


@dataclass
class Trade:
    number: str
    amount: int
    asked: dict
    created: float = 0
    state: str = "open"  # or paid, or closed; at Stripe also clearing, and then bounced
    is_anothers: bool = False
    paid_at: datetime | None = None

    @property
    def transaction(self):
        return f"T{self.number}"


@dataclass
class Repayment:
    number: str
    trade: Trade
    amount: int
    state: str  # pending, done or failed
    is_the_halls: bool = True
    made_at: datetime = field(default_factory=clock.now)


class Notice(NamedTuple):
    channel: str
    headers: dict
    body: bytes

    def send(self):
        return Client(enforce_csrf_checks=True).post(
            reverse("payment_notice", args=[self.channel]),
            self.body,
            content_type=self.headers["Content-Type"],
            headers={name: value for name, value in self.headers.items() if name != "Content-Type"},
        )


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        fake = self.server.fake
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        fake.calls += 1
        if fake.hangs:
            self.rfile.read()  # Until the hall gives up.
            return
        refunds = len(fake.refunds)
        status, headers, text = fake.outage or fake.answer(self.command, self.path, self.headers, body)
        if fake.loses_refund_answers and len(fake.refunds) > refunds:
            return
        data = text if isinstance(text, bytes) else text.encode()
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(data)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST

    def log_message(self, *_):
        pass


class Fake:
    def __init__(self):
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.server.fake = self
        self.url = f"http://127.0.0.1:{self.server.server_port}"
        self.reset()
        threading.Thread(target=self.server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self.server.shutdown()
        self.server.server_close()

    def reset(self):
        self.trades, self.refunds, self.calls = {}, [], 0
        self.hangs = self.loses_refund_answers = self.forges_answers = self.refuses_refunds = False
        self.outage = self.refund_error = self.download_site = None
        self.bills_are_late = self.garbles_bills = False
        self.new_refunds = "done"

    def visit(self, order):
        """The player opens the provider's page."""
        return self.trades[order.number]

    def pay(self, order, **changes):
        trade = self.visit(order)
        vars(trade).update({"state": "paid", "paid_at": clock.now()} | changes)
        return trade

    def refund_in_console(self, trade, amount):
        self.refunds.append(Repayment(f"console{len(self.refunds)}", trade, amount, "done", False))
        return self.refunds[-1]

    def repaid(self, trade):
        return sum(each.amount for each in self.refunds if each.trade is trade and each.state != "failed")

    def billed(self, day):
        """The rows of the bill for a day, written as 2027-01-15."""
        paid = [each for each in self.trades.values() if each.state == "paid"]
        rows = [
            Row(each.number, each.transaction, each.amount, "", in_beijing(each.paid_at)) for each in paid
        ]
        rows += [
            Row(each.trade.number, each.trade.transaction, each.amount, each.number, in_beijing(each.made_at))
            for each in self.refunds
        ]
        return [row for row in rows if row.time.startswith(day)]

    def _trade(self, transaction):
        return next(each for each in self.trades.values() if each.transaction == transaction)

    def _refund(self, number):
        return next((each for each in self.refunds if each.number == number), None)

    def _repay(self, number, trade, amount):
        """None if it is refused."""
        if self.refuses_refunds or trade.state != "paid" or self.repaid(trade) + amount > trade.amount:
            return None
        self.refunds.append(Repayment(number, trade, amount, self.new_refunds))
        return self.refunds[-1]
