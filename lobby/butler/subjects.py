"""How a feature teaches the butler: its `listeners` module calls `teach` with words and an answer."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import wraps

from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from lobby.butler.answers import Answer, Link, Question, saying
from lobby.butler.scene import Scene

Answering = Callable[[Question, Scene], Answer]


@dataclass(frozen=True)
class Subject:
    name: str
    question: str
    """Untranslated. In every language it must fit the `cues`."""
    cues: Sequence[str]
    """Patterns for text as `spelling.plain` leaves it. They win over the butler's own: keep them narrow."""
    answer: Answering
    near: str = ""
    """A looser pattern. Where the butler has only directions or no answer, it offers the `question`."""
    outranks: Collection[str] = ()
    """The subjects whose words a question about this one may borrow."""
    is_on: Callable[[], bool] = lambda: True
    """False while the operator has switched it off."""


SUBJECTS: dict[str, Subject] = {}
_CUES: dict[str, re.Pattern[str]] = {}


def teach(*taught: Subject) -> None:
    for subject in taught:
        SUBJECTS[subject.name] = subject
        _CUES[subject.name] = re.compile("|".join(subject.cues))


def asked(text: str) -> tuple[str, ...]:
    fitting = [name for name, cue in _CUES.items() if cue.search(text)]
    borrowed = {wider for name in fitting for wider in SUBJECTS[name].outranks}
    return tuple(name for name in fitting if name not in borrowed)


def near(text: str) -> list[Subject]:
    return [each for each in SUBJECTS.values() if each.near and re.search(each.near, text)]


def personal(answer: Callable[[User, Question, Scene], Answer]) -> Answering:
    """For an answer from the player's own records, which a stranger is asked to sign in for."""

    @wraps(answer)
    def if_signed_in(question: Question, scene: Scene) -> Answer:
        if scene.user:
            return answer(scene.user, question, scene)
        sign_in = Link(_("Sign in"), reverse("account_login"))
        return saying(_("Sign in, and I can look that up in your records."), links=[sign_in])

    return if_signed_in
