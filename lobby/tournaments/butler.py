"""What the butler says of a player's own tournaments. `listeners` teaches it."""

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, pgettext

from accounts.models import User
from bowang.core import clock
from games.tables.replays import history
from lobby.butler.answers import Answer, Link, Part, Question
from lobby.butler.scene import Scene
from lobby.butler.subjects import Subject, personal
from lobby.tournaments import access, overview
from lobby.tournaments.models import Entry, Tournament

_MOST_EVENTS = 3


@personal
def _own_events(user: User, question: Question, scene: Scene) -> Answer:
    """Those that they have entered. Failing that, their last one, and what is coming."""
    entered = access.visible(user).filter(competitors__user=user)
    if own := overview.coming(user, entered, most=_MOST_EVENTS):
        return Answer([_event(user, event) for event in own])
    none = Part(
        [_("You are not entered in any tournament now.")],
        links=[Link(_("Tournaments"), reverse("tournaments"))],
    )
    last = entered.filter(status=Tournament.Status.FINISHED).order_by("-ended_at")[:1]
    return Answer([none, *(_event(user, event) for event in (*last, *overview.coming(user, most=2)))])


def _event(user: User, event: Tournament) -> Part:
    entry, items, lines = access.own_entry(user, event), [], []
    links = [Link(_("Go to the tournament"), reverse("tournament", args=[event.pk]))]
    if event.is_open and event.starts_at:
        items.append((_("Starts at"), clock.shown(event.starts_at)))
    elif event.is_open and not event.is_on_demand:
        lines.append(_("It has no set time to start."))
    if event.is_running and event.round and not event.minutes:
        items.append(
            (_("Current round"), f"{event.round}/{event.rounds}" if event.rounds else str(event.round))
        )
    if entry and event.is_open:
        lines.insert(0, _("You are entered."))
        if event.has_check_in and not any(
            each.is_checked_in for each in entry.players.all() if each.user == user
        ):
            lines.append(_("Check in on its page, in the hour before the start."))
    if entry and event.is_running:
        table, words = _table(event, entry)
        items += table
        lines += words
        if seat := access.own_table(user, event):
            links.insert(0, Link(_("Go to your table"), reverse("table", args=[seat])))
    # Until there is a result, a place is only a lot.
    if entry and entry.rank and (event.is_over or event.pairings.filter(result__isnull=False).exists()):
        items.append((_("Your place"), f"{entry.rank}/{event.entries.filter(is_in_field=True).count()}"))
    status = pgettext("tournament", "Paused") if event.paused_at else event.get_status_display()
    return Part(lines, event.title, f"{history.game_name(event.game)} · {status}", items, links=links)


def _table(event: Tournament, entry: Entry) -> tuple[list[tuple[str, str]], list[str]]:
    """The figures and the words for where an entry is to sit."""
    if entry.is_out:
        return [], [_("You are out. Thank you for playing!")]
    if not entry.is_active:
        return [], [_("You are withdrawn, and will not be paired.")]
    if not entry.is_in_field:
        return [], [_("You are not in the pairings. The tournament's page says why.")]
    pairing = access.next_pairing(entry)
    if not pairing or not pairing.number:
        byes = event.pairings.filter(round=event.round, number=None).values_list("entries", flat=True)
        if [entry.pk] in list(byes):
            return [], [_("You have a bye in this round, and play again in the next.")]
        return [], [_("Waiting for your next table.")]
    others = access.entries(event).filter(
        pk__in=[each for each in pairing.entries if each and each != entry.pk]
    )
    items = [(_("Your table"), _("Table %(number)s") % {"number": pairing.number})]
    items += [(pgettext("tournament", "Against"), other.name) for other in others]
    is_due = not event.is_in_person and not pairing.table_id
    return items, [_("You will be called when the table opens.")] if is_due else []


_EVENT = r"(?:比赛|赛事|锦标赛|[开决]赛)"

SUBJECT = Subject(
    "own_tournament",
    gettext_noop("When is my next tournament?"),
    (
        rf"我的{_EVENT}(呢|在哪里?)?\W*$|下一?[场个次]{_EVENT}|我报.{{0,2}}(名了|上了|了.{{0,2}}{_EVENT})|报名成功",
        rf"{_EVENT}.{{0,6}}(几点|啥时候|时间|多久|开始了|[几哪].{{0,2}}桌|坐哪|第几|名次|排名|成绩|对手|[跟和]谁)",
        rf"(几点|啥时候).{{0,3}}{_EVENT}|第几轮|[下这本]一?轮.{{0,4}}(谁|对手|桌|几点|啥时候)|晋级|我.{{0,3}}(淘汰|轮空)",
        r"\b(my|next) (next )?tournaments?\W*$",
        r"\b(when|what time|table|place|rank|round|am i)\b.{0,24}\btournament",
        r"\b(what|which) round\b(?! wind)|\bwho\b.{0,20}\bnext round",
        r"赛.{0,2}(几点|我在哪|还有几轮|得了)|我有报名|下一[场轮].{0,2}对手",
        r"\bmy tournament\b|\bwho do i (play|face) next",
        r"[这本]一?轮坐|我进.?决赛|\bwhere do i sit\b.{0,12}tournament",
    ),
    _own_events,
    near=r"赛|报名|\b(tournaments?|round)\b",
    outranks={"own_clubs", "weekly_board"},
)
