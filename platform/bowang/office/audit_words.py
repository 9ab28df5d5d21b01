"""An entry of the audit log, in the reader's language."""

from django.apps import apps
from django.db.models import Model
from django.utils.translation import gettext_lazy as _

from accounts.models import Renaming, Role
from bowang.core import money
from bowang.core.models import JournalEntry
from bowang.office.desks import channel_name
from bowang.office.games import FIGURES
from bowang.office.policy import MONEY
from games.registry import GAMES
from games.tables.replays import history

ACTIONS = {
    "add": _("Added a row"),
    "edit": _("Changed a setting"),
    "player.note": _("Wrote a note"),
    "player.mute": _("Muted a player"),
    "player.unmute": _("Unmuted a player"),
    "player.ban": _("Banned a player"),
    "player.unban": _("Lifted a ban"),
    "player.rename": _("Changed a nickname"),
    "player.recovery_code": _("Issued a recovery code"),
    "adjustment.make": _("Adjusted beans"),
    "adjustment.ask": _("Proposed an adjustment"),
    "adjustment.approve": _("Approved an adjustment"),
    "adjustment.decline": _("Declined an adjustment"),
    "debt.collect": _("Collected a debt"),
    "debt.write_off": _("Wrote off a debt"),
    "order.approve": _("Approved an order"),
    "order.propose": _("Approved an order, pending a second approval"),
    "order.reject": _("Rejected an order"),
    "order.ask": _("Asked the provider about an order"),
    "order.export": _("Exported orders"),
    "bill.reconcile": _("Reconciled a bill"),
    "bill.fetch": _("Reconciled the provider's daily bill"),
    "mismatch.credit": _("Credited a missing payment"),
    "mismatch.take_back": _("Took back beans that were not paid for"),
    "mismatch.give_back": _("Gave back beans that were taken by mistake"),
    "mismatch.close": _("Closed a mismatch"),
    "codes.issue": _("Issued top-up codes"),
    "codes.approve": _("Approved top-up codes"),
    "codes.withdraw": _("Withdrew top-up codes"),
    "report.close": _("Closed a report"),
    "ticket.reply": _("Answered a ticket"),
    "ticket.close": _("Closed a ticket"),
    "hand.settle": _("Settled a hand"),
    "hand.void": _("Voided a hand"),
    "table.close": _("Closed a table"),
    "refund.ask": _("Asked for a refund"),
    "refund.approve": _("Approved a refund"),
    "refund.paid": _("Paid a refund back"),
    "refund.decline": _("Declined a refund"),
    "refund.query": _("Asked the provider about a refund"),
    "refund.abandon": _("Abandoned a refund"),
    "refund.seen": _("Noted a refused refund"),
    "staff.first_admin": _("Became the first admin"),
    "staff.role": _("Changed a role"),
    "staff.enrol": _("Set up an authenticator"),
    "staff.backup_code": _("Used a backup code"),
    "staff.reset_second_factor": _("Reset an authenticator"),
}
_DETAILS = {
    "amount": _("Amount"),
    "beans": _("Beans"),
    "channel": _("Channel"),
    "codes_alone": _("Most beans that one member of staff may issue as codes in a day"),
    "count": _("Number of codes"),
    "days": _("Days until they expire"),
    "found": _("mismatches"),
    "hand": _("finished hand"),
    "hours": _("Hours"),
    "label": _("Name"),
    "new": _("Newly found"),
    "nickname": _("Nickname"),
    "note": _("Note"),
    "order": _("order"),
    "offered": _("Offer this game"),
    "orders": _("orders"),
    "payments": _("Payments"),
    "period": _("Days checked"),
    "price": _("Price"),
    "refunds": _("refunds"),
    "right": _("Came right"),
    "reason": _("Reason"),
    "resolution": _("Resolution"),
    "role": _("Role"),
    "tiers": _("Tier"),
}


def label(action: str) -> str:
    return str(ACTIONS.get(action, action))


def author(entry: JournalEntry) -> str:
    nobody = _("The hall itself") if entry.action == "bill.fetch" else _("The server's command line")
    return entry.staff or str(nobody)


def details(entry: JournalEntry) -> str:
    given = dict(entry.details)
    changes = {name: pair for name, pair in given.pop("changes", {}).items() if pair[0] != pair[1]}
    given.pop("players", None)
    if entry.action == "player.rename" and (names := Renaming.objects.filter(entry=entry).first()):
        changes["nickname"] = [names.old, names.new]
    model = _model_of(entry)
    fields = {field.name: field.verbose_name for field in model._meta.fields} if model and changes else {}
    shown = {name: _shown(name, value) for name, value in given.items()}
    shown |= {name: " → ".join(_shown(name, value) for value in values) for name, values in changes.items()}
    return " · ".join(
        f"{_DETAILS.get(name) or fields.get(name, name)}: {value}" for name, value in shown.items()
    )


def _shown(name: str, value: object) -> str:
    if value in (None, "", {}):
        return "—"
    if name == "tiers" and isinstance(value, dict):
        return "; ".join(_tier(tier, changed) for tier, changed in value.items())
    if name == "role" and value in Role.values:
        return str(Role(str(value)).label)
    if type(value) is int:
        return money.decimal(value) if name in {"amount", "price", *MONEY} else f"{value:,}"
    if isinstance(value, bool):
        return str(_("Yes") if value else _("No"))
    return str(channel_name(str(value)) if name == "channel" else value)


def _tier(tier: str, changed: dict[str, int]) -> str:
    names = {each.id: each.name for entry in GAMES.values() for each in entry.listing.tiers}
    figures = [f"{label} {changed[name]:,}" for name, label in FIGURES.items() if name in changed]
    off = [str(_("Switched off"))] if changed.get("off") else []
    return " ".join([str(_(names.get(tier, tier))), *figures, *off])


def target(entry: JournalEntry) -> str:
    kind, _space, key = entry.target.partition(" ")
    if kind == "gamesetting":
        return history.game_name(key)
    return f"{model._meta.verbose_name if (model := _model_of(entry)) else kind} {key}"


def _model_of(entry: JournalEntry) -> type[Model] | None:
    kind = entry.target.partition(" ")[0]
    return next((model for model in apps.get_models() if model._meta.model_name == kind), None)
