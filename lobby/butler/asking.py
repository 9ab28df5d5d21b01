"""Route an understood question to the module that answers it. Nothing here writes."""

from collections.abc import Callable

from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from bowang.core.limits import Limit
from lobby.butler import offers
from lobby.butler.answers import Answer, Choice, Link, Part, Question, Topic, saying
from lobby.butler.manual import directions, moves, rules
from lobby.butler.records import beans, own, recharges
from lobby.butler.scene import Scene

LONGEST_QUESTION = 200
QUESTIONS = Limit("butler", most=60, seconds=60)

_FOR_ANYBODY: dict[Topic, Callable[[Question, Scene], Answer]] = {
    Topic.TERM: rules.term,
    Topic.RULES: rules.how_to_play,
    Topic.MOVE: moves.why_not,
    Topic.HALL: directions.give,
}
_FROM_RECORDS: dict[Topic, Callable[[User, Question, Scene], Answer]] = {
    Topic.BEANS: beans.why,
    Topic.RECHARGE: recharges.where,
    Topic.TABLE: own.table,
    Topic.BALANCE: own.balance,
    Topic.LIMITS: own.limits,
}


def answer(question: Question, scene: Scene) -> Answer:
    match question.topics:
        case ():
            unknown = _("I don't know the answer to that. I know the rules, the hall and your own records.")
            return Answer([Part([unknown])], offers.plain(Topic.HALL), needs_staff=True)
        case (Topic.STAFF,):
            return Answer(
                [Part([_("The hall's staff answer tickets, and I bring you their reply.")])], needs_staff=True
            )
        case (Topic.OTHERS,):
            return saying(_("I never tell of hidden cards or of another player's records."))
        case (Topic.GREETING,):
            return Answer(
                [Part([_("At your service. Tap a question, or type your own.")])], offers.fitting(scene)
            )
        case (topic,) if topic in _FOR_ANYBODY:
            return _FOR_ANYBODY[topic](question, scene)
        case (topic,) if scene.user:
            return _FROM_RECORDS[topic](scene.user, question, scene)
        case (_topic,):
            sign_in = Link(_("Sign in"), reverse("account_login"))
            return saying(_("Sign in, and I can look that up in your records."), links=[sign_in])
    choices = [Choice(offers.wording(topic), topic, question.text) for topic in question.topics]
    return Answer([Part([_("Which do you mean?")])], choices)
