"""Teach the butler about bot accounts."""

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from lobby.butler import subjects
from lobby.butler.answers import Answer, Link, Question, saying
from lobby.butler.scene import Scene


def _how(question: Question, scene: Scene) -> Answer:
    return saying(
        _(
            "A registered player can make a bot account, and give its token to their program. Its name "
            "starts with 🤖, it never plays for beans, and it is rated on a ladder of its own."
        ),
        links=[Link(_("Bring your own bot"), reverse("bots"))],
    )


subjects.teach(
    subjects.Subject(
        "bot_accounts",
        gettext_noop("Can my own program play here?"),
        (
            r"机器人的?(账[号户]|天梯)|(自己|我)写?的(程[序式]|机器人|ai)|令牌|权杖|🤖",
            r"(?<![a-z])(api|token)(?![a-z])|\bbot (account|ladder)|\bmy (own )?(bot|program|engine)\b",
            r"接入.{0,2}(ai|程|机器人)|用(程[序式]|脚本)|名字.{0,5}机器人|[编写]了个程[序式]",
            r"\b(wrote|write|made) a (bot|program)",
        ),
        _how,
        near=r"程[序式]|脚本",
    )
)
