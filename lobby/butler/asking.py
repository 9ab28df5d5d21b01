"""Route an understood question to the module that answers it. Nothing here writes."""

from dataclasses import replace

from django.utils.translation import gettext as _

from bowang.core.limits import Limit
from lobby.butler import offers, subjects
from lobby.butler.answers import Answer, Choice, Part, Question, Topic, saying
from lobby.butler.manual import directions, moves, rules
from lobby.butler.records import beans, own, puzzles, recharges
from lobby.butler.scene import Scene
from lobby.butler.subjects import personal

LONGEST_QUESTION = 200
QUESTIONS = Limit("butler", most=60, seconds=60)
_MOST_SUBJECTS = 2


def _taught(question: Question, scene: Scene) -> Answer:
    if not question.subjects:
        return _which_subject(question, scene)
    asked = [subjects.SUBJECTS[name] for name in question.subjects[:_MOST_SUBJECTS]]
    parts = [part for each in asked if each.is_on() for part in each.answer(question, scene).parts]
    if not parts:
        return saying(_("This hall does not offer that."))
    # A stranger is asked to sign in only once.
    return Answer([part for place, part in enumerate(parts) if part not in parts[:place]])


def _near(question: Question) -> list[Choice]:
    return offers.taught(subjects.near(question.text))[:_MOST_SUBJECTS]


def _directions(question: Question, scene: Scene) -> Answer:
    given = directions.give(question, scene)
    return replace(given, choices=given.choices or _near(question))


def _which_subject(question: Question, scene: Scene) -> Answer:
    return Answer([Part([_("Which do you mean?")])], offers.taught(subjects.SUBJECTS.values()))


_ANSWERS: dict[Topic, subjects.Answering] = {
    Topic.TERM: rules.term,
    Topic.RULES: rules.how_to_play,
    Topic.MOVE: moves.why_not,
    Topic.HALL: _directions,
    Topic.SUBJECT: _taught,
    Topic.SUBJECTS: _which_subject,
    Topic.BEANS: personal(beans.why),
    Topic.RECHARGE: personal(recharges.where),
    Topic.TABLE: personal(own.table),
    Topic.BALANCE: personal(own.balance),
    Topic.LIMITS: personal(own.limits),
}


def answer(question: Question, scene: Scene) -> Answer:
    if scene.is_puzzle_page and puzzles.wants_advice(question):
        return puzzles.no_answer(question, scene)
    match question.topics:
        case ():
            unknown = _("I don't know the answer to that. I know the rules, the hall and your own records.")
            choices = [*_near(question), *offers.plain(Topic.HALL, Topic.SUBJECTS)]
            return Answer([Part([unknown])], choices, needs_staff=True)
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
        case (topic,):
            return _ANSWERS[topic](question, scene)
    choices = [Choice(offers.wording(topic), topic, question.text) for topic in question.topics]
    return Answer([Part([_("Which do you mean?")])], choices)
