"""Stripe's API, as much of it as Checkout needs."""

import hmac
import json
import time
from urllib.parse import parse_qsl, urlsplit

from bowang.core import clock
from tests.support.providers.fake import Fake, Notice, Trade

KEY, WEBHOOK_SECRET = "sk_test_OfTheFake", "whsec_OfTheFake"
PAGE = 2


class FakeStripe(Fake):
    id = "stripe"

    @property
    def environment(self):
        return {"URL": self.url, "SECRET_KEY": KEY, "WEBHOOK_SECRET": WEBHOOK_SECRET}

    def reset(self):
        super().reset()
        self.disputes, self.first_answers = [], {}
        self.least, self.key_reads_payments = 50, True

    def dispute(self, trade, status="needs_response"):
        name = f"du_{len(self.disputes)}"
        subject = {"object": "dispute", "id": name, "payment_intent": trade.transaction}
        self.disputes.append(subject | {"amount": trade.amount, "status": status})
        return self.disputes[-1]

    def notice(self, trade, **how):
        kind = "expired" if trade.state == "closed" else "completed"
        return self.event(f"checkout.session.{kind}", self.session(trade), trade.paid_at, **how)

    def refund_notice(self, refund):
        return self.event("refund.updated", self._refund_json(refund))

    def event(self, kind, subject, created=None, forged=False, age=0):
        event = {"id": "evt_1", "object": "event", "created": int((created or clock.now()).timestamp())}
        body = json.dumps(event | {"type": kind, "data": {"object": subject}})
        # The package reads the real time.
        at = int(time.time()) - age
        secret = "whsec_another" if forged else WEBHOOK_SECRET
        signature = hmac.new(secret.encode(), f"{at}.{body}".encode(), "sha256").hexdigest()
        headers = {"Content-Type": "application/json", "Stripe-Signature": f"t={at},v1={signature}"}
        return Notice(self.id, headers, body.encode())

    def session(self, trade):
        hall = trade.asked.get("metadata[bowang_hall]")
        return {
            "object": "checkout.session",
            "id": f"cs_{trade.number}",
            "url": f"{self.url}/pay/{trade.number}",
            "client_reference_id": trade.number,
            "metadata": {"bowang_hall": hall} if hall else {},
            "livemode": trade.is_anothers,
            "status": {"open": "open", "closed": "expired"}.get(trade.state, "complete"),
            "payment_status": "paid" if trade.state == "paid" else "unpaid",
            "payment_intent": None if trade.state in ("open", "closed") else trade.transaction,
            "amount_total": trade.amount,
            "currency": trade.asked.get("line_items[0][price_data][currency]", "usd"),
        }

    def answer(self, method, target, headers, body):
        url, key = urlsplit(target), headers["Idempotency-Key"]
        if headers["Authorization"] != f"Bearer {KEY}":
            status, reply = _error(401, f"Invalid API Key provided: {headers['Authorization']}")
        elif key in self.first_answers:
            status, reply = self.first_answers[key]
        else:
            status, reply = self._route(method, url.path, dict(parse_qsl(body or url.query)))
            if key:
                self.first_answers[key] = status, reply
        return status, {"Content-Type": "application/json"}, json.dumps(reply)

    def _route(self, method, path, form):
        match method, *path.split("/")[2:]:
            case "POST", "checkout", "sessions":
                now = clock.now().timestamp()
                if not 30 * 60 <= int(form["expires_at"]) - now <= 24 * 3600:
                    return _error(400, "expires_at is out of range")
                amount = int(form["line_items[0][price_data][unit_amount]"])
                if amount < self.least:
                    return _error(
                        400, "The total amount must convert to at least 50 cents.", "amount_too_small"
                    )
                trade = Trade(form["client_reference_id"], amount, form, now)
                return 200, self.session(self.trades.setdefault(trade.number, trade))
            case "GET", "checkout", "sessions":
                span = range(int(form["created[gte]"]), int(form["created[lt]"]))
                sessions = [self.session(each) for each in self.trades.values() if int(each.created) in span]
                return _page([each for each in sessions if each["status"] == form["status"]], form)
            case "GET", "checkout", "sessions", name:
                return 200, self.session(self.trades[name[3:]])
            case "POST", "checkout", "sessions", name, "expire":
                if (trade := self.trades[name[3:]]).state != "open":
                    return _error(400, "It is not open.")
                trade.state = "closed"
                return 200, self.session(trade)
            case "GET", "payment_intents", _ if not self.key_reads_payments:
                return _error(403, "The provided key does not have the required permissions.")
            case "GET", "payment_intents", name:
                trade = self._trade(name)
                states = {"paid": "succeeded", "clearing": "processing", "bounced": "requires_payment_method"}
                charge = (
                    {"created": int(trade.paid_at.timestamp())}
                    if "latest_charge" in form.values()
                    else "ch_1"
                )
                return 200, {"status": states[trade.state], "latest_charge": charge}
            case "POST", "refunds" if self.refund_error:
                return 500, {"error": {"type": "api_error", "message": self.refund_error}}
            case "POST", "refunds":
                trade = self._trade(form["payment_intent"])
                refund = self._repay(form["metadata[bowang_refund]"], trade, int(form["amount"]))
                return (200, self._refund_json(refund)) if refund else _error(400, "No.", "charge_disputed")
            case "GET", "refunds":
                wanted = form.get("payment_intent")
                refunds = [each for each in self.refunds if wanted in (None, each.trade.transaction)]
                return _page([self._refund_json(each) for each in refunds], form)
            case "GET", "disputes":
                return _page(self.disputes, form)
        return _error(404, "Unrecognized request URL")

    def _refund_json(self, refund):
        return {
            "object": "refund",
            "id": f"re_{refund.number}",
            "payment_intent": refund.trade.transaction,
            "amount": refund.amount,
            "created": int(refund.made_at.timestamp()),
            "status": {"done": "succeeded"}.get(refund.state, refund.state),
            "metadata": {"bowang_refund": refund.number} if refund.is_the_halls else {},
        }


def _page(rows, form):
    start = [row["id"] for row in rows].index(form["starting_after"]) + 1 if "starting_after" in form else 0
    return 200, {"object": "list", "data": rows[start : start + PAGE], "has_more": len(rows) > start + PAGE}


def _error(status, message, code=None):
    return status, {"error": {"type": "invalid_request_error", "message": message, "code": code}}
