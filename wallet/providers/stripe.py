"""Stripe Checkout. The `stripe` package is slow to import, so only a hall that uses it does so."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from django.utils.translation import gettext_lazy as _

from bowang.config.merchants import StripeAccount
from wallet.models import Order, Refund
from wallet.providers import remote
from wallet.providers.contract import (
    Chargeback,
    Clearing,
    Declined,
    Fact,
    Failure,
    Forged,
    Payment,
    RefundNews,
    RefundState,
    TooSmall,
    Unreachable,
    Visit,
)
from wallet.providers.remote import Json

_SESSIONS = "/v1/checkout/sessions"
_REFUND_STATES: dict[str, RefundState] = {"succeeded": "done", "failed": "failed", "canceled": "failed"}
# An inquiry, whose status starts with `warning_`, takes no money.
_DISPUTED = {"needs_response", "under_review", "appeal_needs_response", "appeal_under_review", "lost", "won"}
_LEAST = {"USD": 50, "AUD": 50, "CAD": 50, "EUR": 50, "SGD": 50, "GBP": 30, "HKD": 4_00, "MYR": 2_00}
"""For an account that is paid out in this currency. Any other price must convert to the account's least."""


class _Forbidden(Unreachable):
    """A restricted key may not do this."""


class Stripe(remote.Remote[StripeAccount]):
    id = "stripe"
    name = _("Card (Stripe)")

    def is_open(self, currency: str) -> bool:
        return self.is_set_up

    @property
    def merchant(self) -> str:
        """The mode, so that test money never pays a live order."""
        return self.account.secret_key.split("_")[1] if self.is_set_up else ""

    def least(self, currency: str) -> int:
        return _LEAST.get(currency, 1)

    @remote.reading(Unreachable)
    def start(self, order: Order, visit: Visit) -> dict[str, str]:
        price = {
            "currency": order.currency.lower(),
            "unit_amount": order.price,
            "product_data": {"name": remote.title(order)},
        }
        session = self._call(
            "post",
            _SESSIONS,
            idempotency_key=order.number,
            mode="payment",
            client_reference_id=order.number,
            metadata={"bowang_hall": self.account.hall},
            payment_intent_data={"description": order.number},
            line_items=[{"quantity": 1, "price_data": price}],
            # Refunds and disputes must be in the order's own currency.
            adaptive_pricing={"enabled": "false"},
            expires_at=int(order.expires_at.timestamp()),
            success_url=visit.return_url,
            cancel_url=visit.return_url,
        )
        return {"url": session["url"], "session": session["id"]}

    @remote.reading(Unreachable)
    def query(self, order: Order) -> Payment | Clearing | Failure | None:
        if "session" not in order.checkout:
            return None
        self.check_merchant(order)
        session = self._call("get", f"{_SESSIONS}/{order.checkout['session']}")
        outcome = _outcome(session)
        # A session tells neither when it was paid, nor that a delayed payment has failed.
        if isinstance(outcome, Payment):
            with suppress(Unreachable):  # The time is not worth holding up the beans for.
                return replace(
                    outcome, at=(self._intent(session).get("latest_charge") or {}).get("created", 0)
                )
        if isinstance(outcome, Clearing):
            with suppress(_Forbidden):
                if self._intent(session).get("status") in ("requires_payment_method", "canceled"):
                    return Failure(outcome.order)
        return outcome

    def close(self, order: Order) -> None:
        if "session" in order.checkout:
            with suppress(Declined):  # It is no longer open.
                self._call("post", f"{_SESSIONS}/{order.checkout['session']}/expire")

    @remote.reading(Unreachable)
    def refund(self, refund: Refund) -> RefundNews:
        # An idempotency key lasts only a day, and replays the first answer rather than the latest.
        if known := self.find_refund(refund):
            return known
        try:
            made = self._call(
                "post",
                "/v1/refunds",
                idempotency_key=refund.number,
                payment_intent=refund.order.transaction,
                amount=refund.amount,
                metadata={"bowang_refund": refund.number},
            )
        except Declined as error:
            return RefundNews(refund.number, "failed", str(error))
        return _news(refund.number, made)

    @remote.reading(Unreachable)
    def find_refund(self, refund: Refund) -> RefundNews | None:
        self.check_merchant(refund.order)
        for made in self._all("/v1/refunds", payment_intent=refund.order.transaction):
            if _mark(made, "bowang_refund") == refund.number:
                return _news(refund.number, made)
        return None

    def payments(self, since: datetime, until: datetime) -> Iterator[Payment]:
        """This hall's paid sessions, of those created from `since` until just before `until`."""
        created = {"gte": int(since.timestamp()), "lt": int(until.timestamp())}
        with remote.reading(Unreachable):
            for session in self._all(_SESSIONS, created=created, status="complete"):
                if self._is_ours(session) and isinstance(outcome := _outcome(session), Payment):
                    yield outcome

    def reversals(self, since: datetime) -> Iterator[Fact]:
        """How the account's refunds and disputes stand now."""
        created = {"gte": int(since.timestamp())}
        with remote.reading(Unreachable):
            for refund in self._all("/v1/refunds", created=created):
                yield from _refund_facts(refund)
            for dispute in self._all("/v1/disputes", created=created):
                yield from _dispute_facts(dispute)

    @remote.reading(Forged)
    def read_notice(self, headers: Mapping[str, str], body: bytes) -> list[Fact]:
        if not (self.is_set_up and self.account.webhook_secret):
            raise Forged
        import stripe

        try:
            stripe.Webhook.construct_event(body, headers["Stripe-Signature"], self.account.webhook_secret)
        except stripe.SignatureVerificationError:
            raise Forged from None
        event = json.loads(body)
        subject = event["data"]["object"]
        match subject.get("object"):
            case "checkout.session" if self._is_ours(subject):
                if event["type"] == "checkout.session.async_payment_failed":
                    return [Failure(subject["client_reference_id"])]
                outcome = _outcome(subject, connected_account=event.get("account"))
                if isinstance(outcome, Payment):
                    return [replace(outcome, at=event.get("created", 0))]
                return [outcome] if outcome else []
            case "refund":
                return _refund_facts(subject)
            case "dispute":
                return _dispute_facts(subject)
        return []

    def _intent(self, session: Json) -> Json:
        name = session.get("payment_intent")
        return self._call("get", f"/v1/payment_intents/{name}", expand=["latest_charge"]) if name else {}

    def _is_ours(self, session: Json) -> bool:
        return _mark(session, "bowang_hall") == self.account.hall

    def _all(self, path: str, **filters: object) -> Iterator[Json]:
        while True:
            page = self._call("get", path, limit=100, **filters)
            yield from page["data"]
            if not page["has_more"]:
                return
            filters["starting_after"] = page["data"][-1]["id"]

    def _call(self, method: str, path: str, **parameters: object) -> Json:
        account = self.account
        import stripe

        stripe.enable_telemetry = False
        client = stripe.StripeClient(
            account.secret_key,
            base_addresses={"api": account.url},
            http_client=stripe.RequestsClient(timeout=remote.TIMEOUT_SECONDS),
            max_network_retries=0,
        )
        try:
            return dict(client.raw_request(method, path, **parameters).data)
        except stripe.StripeError as error:
            # Stripe's own message may quote the key.
            summary = " ".join(
                str(part) for part in (type(error).__name__, error.http_status, error.code) if part
            )
            if isinstance(error, stripe.InvalidRequestError | stripe.CardError):
                raise (TooSmall if error.code == "amount_too_small" else Declined)(summary) from None
            raise (_Forbidden if isinstance(error, stripe.PermissionError) else Unreachable)(
                summary
            ) from None


def _mark(subject: Json, name: str) -> str:
    return str((subject.get("metadata") or {}).get(name, ""))


def _outcome(session: Json, connected_account: str | None = None) -> Payment | Clearing | Failure | None:
    if session["payment_status"] == "paid":
        return Payment(
            order=session["client_reference_id"],
            transaction=session["payment_intent"],
            merchant=connected_account or ("live" if session["livemode"] else "test"),
            amount=session["amount_total"],
            currency=session["currency"].upper(),
        )
    if session["status"] == "complete":
        return Clearing(session["client_reference_id"])
    return Failure(session["client_reference_id"]) if session["status"] == "expired" else None


def _state(refund: Json) -> RefundState:
    return _REFUND_STATES.get(refund["status"], "pending")


def _news(number: str, refund: Json) -> RefundNews:
    is_going_well = refund["status"] in ("succeeded", "pending")
    cause = "" if is_going_well else refund.get("failure_reason") or refund["status"]
    return RefundNews(number, _state(refund), cause, refund.get("created", 0))


def _refund_facts(refund: Json) -> list[Fact]:
    if remote.is_our_refund(number := _mark(refund, "bowang_refund")):
        return [_news(number, refund)]
    return _chargeback(refund, is_undone=_state(refund) == "failed")


def _dispute_facts(dispute: Json) -> list[Fact]:
    return (
        _chargeback(dispute, is_undone=dispute["status"] == "won") if dispute["status"] in _DISPUTED else []
    )


def _chargeback(subject: Json, *, is_undone: bool) -> list[Fact]:
    if not subject.get("payment_intent"):
        return []
    return [Chargeback(subject["payment_intent"], subject["id"], subject["amount"], is_undone=is_undone)]
