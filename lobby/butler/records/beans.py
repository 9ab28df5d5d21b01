"""Answer why a player's beans changed, from the hand or the statement's line that they mean."""

import re
from dataclasses import replace
from datetime import datetime

from django.db.models import F, Q
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from bowang.core import clock
from games.registry import GAMES
from games.tables.models import HandRecord, Participant
from games.tables.replays import history
from lobby.butler.answers import Answer, Choice, Link, Part, Question, Topic, signed
from lobby.butler.records import hands, owing
from lobby.butler.scene import Scene
from lobby.butler.words import cues
from wallet import statement
from wallet.models import Cause, Entry

MOST_CHANGES = 4
# Not the 3 of "the last 3 hands", nor a time or a date.
_AMOUNT = re.compile(
    r"(?<![\d:/.-])(\d{1,9}(?:\.\d{1,4})?) ?(万|千|[wk]\b)?"
    r"(?![\d:/.]*(?:[:/-]\d| ?(?:[局把盘次点号日月天分番倍人]"
    r"|hand|game|time|min|hour|day|fan|point|[ap]m)))"
)
_UNITS = {"": 1, "千": 1000, "k": 1000, "万": 10_000, "w": 10_000}
_OF_PLAY = (Cause.HAND, Cause.VOID, Cause.MATCH, Cause.MATCH_VOID)

Change = Participant | Entry


def why(user: User, question: Question, scene: Scene) -> Answer:
    amount = _amount(question.text)
    here = scene.part or scene.last_part_here
    lines = [*owing.held(user), *owing.debt(user)]
    holding = [Part(lines)] if lines else []
    if here and (scene.chosen_hand or _is_meant(here, question, amount)):
        return Answer([hands.account(here), *holding], hand=str(here.hand_id))

    changes = _changes(user, question, amount)
    if not changes:
        nothing = _("I find no such change in your records.")
        return Answer([Part([nothing], links=[_statement()]), *holding])
    parts = [each for each in changes if isinstance(each, Participant)]
    if amount is not None and len(changes) > 1:
        others = [_entry(each) for each in changes if isinstance(each, Entry)]
        several = Part([_("More than one change was of that amount. These are the latest.")])
        return Answer([several, *others], list(map(_choice, parts)))
    latest = changes[0]
    earlier = [_choice(each) for each in parts if each is not latest]
    first = hands.account(latest) if isinstance(latest, Participant) else _entry(latest)
    answer = Answer([first, *holding], earlier, _("Or do you mean an earlier hand?"))
    return replace(answer, hand=str(latest.hand_id)) if isinstance(latest, Participant) else answer


def _is_meant(here: Participant, question: Question, amount: int | None) -> bool:
    """Whether the hand of this page or table can be the one asked about. A practice hand cost no beans."""
    if here.hand.game not in (question.games or GAMES):
        return False
    if cues.VOID.search(question.text):
        return bool(here.hand.result and here.hand.result["void"])
    is_of_beans = bool(cues.OF_BALANCE.search(question.text))
    change = here.beans if is_of_beans or (here.stake and not _is_held(here)) else here.points
    if amount is not None:
        return amount in (abs(change), abs(here.beans))
    if cues.THIS_HAND.search(question.text):
        return True
    if direction := _direction(question):
        return change * direction > 0
    return bool(change) or not is_of_beans


def _is_held(part: Participant) -> bool:
    return part.hand.status == HandRecord.Status.HELD


def _direction(question: Question) -> int:
    """1 if it asks about a gain, -1 about a loss, and 0 about both or neither."""
    if cues.NOT_WON.search(question.text):
        return 0
    return bool(cues.WON.search(question.text)) - bool(cues.LOST.search(question.text))


def _amount(text: str) -> int | None:
    found = _AMOUNT.search(re.sub(r"(?<=\d),(?=\d{3})|(?<!\d)-", "", text))
    return round(float(found[1]) * _UNITS[found[2] or ""]) if found else None


def _changes(user: User, question: Question, amount: int | None) -> list[Change]:
    """The latest that fit, newest first."""
    if cues.VOID.search(question.text):
        void = history.played_by(user).filter(hand__result__void=True, game__in=list(question.games or GAMES))
        return list(void.order_by("-pk")[:MOST_CHANGES])
    direction = _direction(question)
    cued = cues.BEANS.search(question.text) or cues.OF_BALANCE.search(question.text)
    is_of_beans = amount is not None or bool(cued)
    wanted = Q(change__lt=0) if direction < 0 else Q(change__gt=0) if direction else Q()
    if amount is not None:
        wanted &= Q(change__in=(amount, -amount))
    if is_of_beans:
        wanted &= ~Q(change=0)
    parts = history.played_by(user).annotate(change=F("beans" if is_of_beans else "points")).filter(wanted)
    found: list[Change] = list(
        parts.filter(game__in=list(question.games or GAMES)).order_by("-pk")[:MOST_CHANGES]
    )
    if not question.games and (is_of_beans or direction < 0):
        entries = statement.entries(user).exclude(transfer__cause__in=_OF_PLAY)
        found += entries.annotate(change=F("free") + F("held")).filter(wanted).order_by("-pk")[:MOST_CHANGES]
    return sorted(found, key=_time, reverse=True)[:MOST_CHANGES]


def _time(change: Change) -> datetime:
    return change.transfer.at if isinstance(change, Entry) else change.hand.ended_at or change.hand.started_at


def _choice(part: Participant) -> Choice:
    label = (
        f"{history.game_name(part.game)} {signed(part.beans or part.points)} · {clock.shown(_time(part))[5:]}"
    )
    return Choice(label, Topic.BEANS, hand=str(part.hand_id))


def _entry(entry: Entry) -> Part:
    transfer = entry.transfer
    why = {
        Cause.REFUND: _("When a payment is refunded, its beans are taken back."),
        Cause.CHARGEBACK: _("The payment was reversed at the provider, so its beans were taken back."),
        Cause.ADJUSTMENT: _("The hall's staff made this change. A ticket will reach them."),
    }.get(Cause(transfer.cause), _("This change was not from a hand."))
    return Part(
        [why],
        transfer.get_cause_display(),
        clock.shown(transfer.at),
        items=[(_("Beans before"), f"{entry.total_after - entry.amount:,}")],
        total=(_("Change in beans"), signed(entry.amount)),
        links=[_statement()],
    )


def _statement() -> Link:
    return Link(_("Statement"), reverse("statement"))
