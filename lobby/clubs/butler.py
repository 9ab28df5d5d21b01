"""What the butler says of a player's own clubs. `listeners` teaches it."""

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.models import User
from lobby.butler.answers import Answer, Link, Part, Question, saying
from lobby.butler.scene import Scene
from lobby.butler.subjects import Subject, personal
from lobby.clubs import overview


@personal
def _own_clubs(user: User, question: Question, scene: Scene) -> Answer:
    if glances := overview.of(user):
        return Answer([_club(glance) for glance in glances])
    return saying(
        _("You are in no club yet. To join one, open its organiser's link, or type its code under “Clubs”."),
        links=[Link(_("Clubs"), reverse("clubs"))],
    )


def _club(glance: overview.Glance) -> Part:
    club = glance.me.club
    if not glance.me.is_member:
        waiting = _("An organiser has yet to approve you.")
        return Part([waiting], club.name, links=[Link(_("Clubs"), reverse("clubs"))])
    tables = list(club.tables.filter(is_final=False).values_list("seats", flat=True))
    items = [
        (_("Tables open"), str(len(tables))),
        (_("Players seated"), str(glance.seated)),
        (_("Empty seats"), str(sum(seats.count(None) for seats in tables))),
    ]
    lines = [] if tables else [_("No table is open. One opens when a member sits down.")]
    if glance.applicants:
        lines.append(_("Waiting for your approval: %(count)s.") % {"count": glance.applicants})
    link = Link(_("Go to the club"), reverse("club", args=[club.pk]))
    return Part(lines, club.name, items=items if tables else [], links=[link])


_CLUB = r"(?:亲友圈|俱乐部|牌友[会圈]|圈子|[圈群]里)"

SUBJECT = Subject(
    "own_clubs",
    gettext_noop("Is anybody playing in my clubs?"),
    (
        rf"^我们?的{_CLUB}(呢|在哪里?)?\W*$|我.{{0,4}}(哪些|哪个|几个|啥){_CLUB}",
        rf"{_CLUB}.{{0,5}}(有没?有?(人|桌|空|位)|没人|几[个桌]|多少人|开桌|开了|缺人|三缺一|谁在|通过|批准|同意)",
        r"^my clubs?\W*$|\b(which|what) clubs?\b",
        r"\b(any(one|body)|who|tables?|seats?)\b.{0,20}\b(my|our|the) clubs?\b",
        r"\bclub('s)? (tables?|application)\b",
        r"(我们.{0,2}圈|圈主).{0,4}(有人|同意|通过|批)|回.{0,3}(亲友圈|俱乐部)|我有加入.{0,2}(亲友圈|俱乐部)",
        rf"{_CLUB}.{{0,3}}(能上桌|开不开)",
        r"\b(show|is|are) my clubs?\b|\bclub (accept|approve)",
        rf"{_CLUB}.{{0,4}}(人多|叫啥)|圈还?缺人",
    ),
    _own_clubs,
    near=r"圈|俱乐部|牌友会|\bclubs?\b",
)
