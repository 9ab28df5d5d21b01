"""What the butler says of notifications. `listeners` teaches it."""

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from lobby.butler.answers import Answer, Link, Question, saying
from lobby.butler.scene import Scene
from lobby.butler.subjects import Subject
from lobby.push.models import PushSubscription


def _how(question: Question, scene: Scene) -> Answer:
    lines = [
        _(
            "On your account's page, switch “Notify me on this device” on or off. It can tell you of an "
            "invitation, a message, a tournament round or a waiting table, while you are not looking at the "
            "hall. It cannot work inside WeChat, or at a plain http address."
        )
    ]
    if scene.user:
        devices = PushSubscription.objects.filter(user=scene.user).count()
        lines.append(_("Your devices that have it on: %(count)s.") % {"count": devices})
    return saying(*lines, links=[Link(_("Notifications"), f"{reverse('profile')}#notifications")])


SUBJECT = Subject(
    "notifications",
    gettext_noop("How do I turn notifications on or off?"),
    (
        r"通知|推[送播]|(消息|讯息|轮到我|邀请|比赛|开赛).{0,6}(提醒|叫我)|收不到.{0,3}提醒",
        r"\bnotif(y|ications?)\b|\balert me\b|\b(tell|remind) me when\b",
        r"手机.{0,3}(响|提醒)|弹.?(消息|讯息)|\bnotified\b|\bpush (messages?|alerts?)",
    ),
    _how,
    near=r"提醒|响|\b(remind|alert)",
    outranks={"own_tournament"},
)
