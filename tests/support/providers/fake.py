"""What the three fake providers share: a server on loopback, its books, and ways to go wrong."""

import threading
from dataclasses import dataclass
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat
from django.test import Client
from django.urls import reverse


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


@dataclass
class Trade:
    number: str
    amount: int
    asked: dict
    created: float = 0
    state: str = "open"  # or paid, or closed
    is_anothers: bool = False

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
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(text.encode())}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())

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
        self.outage = None
        self.new_refunds = "done"

    def visit(self, order):
        """The player opens the provider's page."""
        return self.trades[order.number]

    def pay(self, order, **changes):
        trade = self.visit(order)
        vars(trade).update(state="paid", **changes)
        return trade

    def refund_in_console(self, trade, amount):
        self.refunds.append(Repayment(f"console{len(self.refunds)}", trade, amount, "done", False))
        return self.refunds[-1]

    def repaid(self, trade):
        return sum(each.amount for each in self.refunds if each.trade is trade and each.state != "failed")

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
