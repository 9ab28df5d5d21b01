"""Answer questions about a player's tasks, titles, check-in, rewards, achievements and weekly place."""

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, pgettext

from accounts.models import User
from bowang.core import clock
from bowang.core.models import Policy
from games.registry import GAMES
from lobby.butler.answers import Answer, Link, Part, Question, saying, signed
from lobby.butler.scene import Scene
from lobby.butler.subjects import Subject, personal
from lobby.butler.words import spelling
from lobby.butler.words.understanding import understand
from lobby.progress import board, daily, experience, overview
from lobby.progress.offers import Offers

_MOST_LISTED = 5


def _to_today() -> list[Link]:
    return [Link(pgettext("page", "Today"), reverse("today"))]


def _what_counts(day: overview.Today) -> str:
    if day.resting:
        return _(
            "You have reached your own limit of play time, so more hands earn nothing today. "
            "Nothing is lost by resting."
        )
    return _("Hands with bots count too. Leaving, resigning at once and autoplay do not.")


@personal
def _tasks(user: User, question: Question, scene: Scene) -> Answer:
    day = overview.today(user.pk)
    done = pgettext("task", "Done")
    items = [
        (task.name, done if task.progress == task.goal else f"{task.progress}/{task.goal}")
        for task in day.tasks
    ]
    if left := sum(task.progress < task.goal for task in day.tasks):
        lines = [_("Tasks left today: %(count)s.") % {"count": left}, _what_counts(day)]
    else:
        lines = [_("You have done all of today's tasks. New ones come at midnight.")]
    if day.waiting:
        lines.append(_("Rewards are waiting. Tap “Collect” on the Today page."))
    return Answer([Part(lines, _("Daily tasks"), items=items, links=_to_today())])


@personal
def _titles(user: User, question: Question, scene: Scene) -> Answer:
    """In the family whose game or title is named, or else this page's, or else those they have played."""
    day = overview.today(user.pk)
    named = [
        ladder
        for ladder in day.titles
        if any(spelling.plain(title) in question.text for title, _points in ladder.rungs)
    ]
    # Here 升级 is a promotion, and not the game.
    games = understand(question.text.replace("升级", " ")).games
    families = {GAMES[game].listing.family for game in games or filter(None, [scene.game])}
    wanted = named or [ladder for ladder in day.titles if ladder.family in families]
    ladders = wanted or [ladder for ladder in day.titles if ladder.points] or day.titles[:1]
    earned = _("Experience today: %(points)s, of at most %(most)s.") % {
        "points": f"{day.experience:,}",
        "most": f"{experience.MOST_A_DAY:,}",
    }
    return Answer([*map(_ladder, ladders), Part([earned, _what_counts(day)], links=_to_today())])


def _ladder(ladder: experience.Ladder) -> Part:
    if ladder.next_at:
        line = _(
            "%(left)s more experience makes you %(title)s. A hand earns %(hand)s, and a win %(win)s."
        ) % {
            "left": f"{ladder.next_at - ladder.points:,}",
            "title": ladder.next_title,
            "hand": ladder.honours.experience,
            "win": 2 * ladder.honours.experience,
        }
    else:
        line = _("That is the highest title.")
    return Part([line], ladder.title, ladder.name, total=(_("Experience"), f"{ladder.points:,}"))


@personal
def _check_in(user: User, question: Question, scene: Scene) -> Answer:
    days = overview.today(user.pk).check_in
    assert days
    if days.is_due:
        text = _("Today's check-in is waiting: %(beans)s beans.")
    else:
        text = _("You have checked in today. Tomorrow's brings %(beans)s beans.")
    lines = [
        text % {"beans": f"{days.beans[days.done % len(days.beans)]:,}"},
        _("The seventh day brings %(beans)s beans.") % {"beans": f"{days.beans[-1]:,}"},
        _("If you miss a day, you go on from where you were."),
    ]
    total = (_("Days checked in"), f"{days.done}/{len(days.beans)}")
    return Answer([Part(lines, _("Seven-day check-in"), total=total, links=_to_today())])


@personal
def _rewards(user: User, question: Question, scene: Scene) -> Answer:
    day = overview.today(user.pk)
    items = [(each.name, signed(each.beans)) for each in day.waiting[:_MOST_LISTED]]
    if more := day.waiting[_MOST_LISTED:]:
        items.append((_("%(count)s more") % {"count": len(more)}, signed(sum(each.beans for each in more))))
    lines = [_("No reward is waiting.")]
    if items:
        kept = _("They never expire. You can collect %(beans)s beans of them a day.")
        lines = [
            _("Rewards are waiting. Tap “Collect” on the Today page."),
            kept % {"beans": f"{day.daily_cap:,}"},
        ]
    if (days := day.check_in) and days.is_due:
        lines.append(
            _("Today's check-in is waiting: %(beans)s beans.") % {"beans": f"{days.beans[days.done]:,}"}
        )
    return Answer([Part(lines, _("Rewards to collect"), items=items, links=_to_today())])


@personal
def _achievements(user: User, question: Question, scene: Scene) -> Answer:
    every = overview.achievements(user.pk, Offers())
    if not every:
        return saying(_("This hall does not offer that."))
    earned = [(each.name, str(each.earned_on)) for each in every if each.earned_on]
    to_earn = [
        _("Still to earn: %(name)s. %(how)s") % {"name": each.name, "how": each.description}
        for each in every
        if not each.earned_on
    ]
    link = Link(_("Achievements"), reverse("achievements"))
    count = f"{len(earned)}/{len(every)}"
    return Answer([Part(to_earn[:2], _("Achievements"), count, earned[:_MOST_LISTED], links=[link])])


@personal
def _weekly_place(user: User, question: Question, scene: Scene) -> Answer:
    last_week = any(words in question.text for words in ("上周", "上个", "上礼拜", "上星期", "last week"))
    week = board.of_week(viewer=user, last_week=last_week)
    if own := week.own:
        figures = {"place": own.place, "points": f"{own.experience:,}"}
        line = _("Your place is %(place)s, with %(points)s experience.") % figures
    else:
        line = _("You have no experience in this week's count.")
    lines = [line, _("The board counts experience from Monday to Sunday, and then starts afresh.")]
    link = Link(_("Weekly board"), reverse("weekly_board") + "?week=last" * last_week)
    return Answer([Part(lines, _("Weekly board"), f"{week.first_day} – {week.last_day}", links=[link])])


_WEEK = r"[这本上每]一?个?(周|星期|礼拜)"

SUBJECTS = (
    Subject(
        "tasks",
        gettext_noop("What are my tasks today?"),
        (
            r"任务|今[天日]还?(要|得|需要?|差)[打玩做].{0,2}(几|多少|啥)",
            r"\b(tasks?|missions?|quests?|dailies)\b|\b(have|left|need) to do today",
            r"任物|(今[天日]|每[天日])的?(活儿?(?!动)|目标|功课)",
            r"\bdaily (list|goals?)|\b(finished|done) .{0,16}today",
            r"今[天日].{0,4}没做",
        ),
        _tasks,
        near=r"今[天日].*[做干完]|每[天日]|目标|\bdaily\b",
        is_on=lambda: bool(daily.tasks(clock.today(), Offers())),
    ),
    Subject(
        "titles",
        gettext_noop("How far is my next title?"),
        (
            r"称号|头衔|经验|包身工|大地主|雀神|棋圣|状元|首富|我.{0,3}(几级|啥级别|多少级|等级(?!分))",
            # 升级 alone is a game.
            r"(差|多少|多久|才能?|几[局把盘]|啥时候).{0,3}升级|升.{0,2}[一下]级|^我?(怎么|如何|咋)升级\W*$",
            r"\b(titles?|experience|e?xp|level up|my level)\b|\blevel am i\b",
            r"称呼|我的级别|[长短]工|佃户|[贫富]农|下一级|升上去|我现在是啥等级",
            r"\b(rank up|promoted|next level)\b",
        ),
        _titles,
        near=r"[升级]|\b(level|rank)",
        is_on=lambda: Policy.current().titles,
    ),
    Subject(
        "check_in",
        gettext_noop("How many days have I checked in?"),
        (
            r"签到?了?.{0,2}(几|多少)天|(几|多少|[七7])[天日].{0,2}签到|连续签|[连漏断补]签|忘.{0,2}签|签到.{0,4}(奖|断|忘)",
            r"第[七7]天|打卡",
            r"\bstreak\b|\bdays?\b.{0,16}\bcheck(ed)?.?in\b|\b(miss(ed)?|forgot)\b.{0,8}\b(check.?in|day)\b",
            r"签满|签到?了?(几|多少)次|没签.{0,8}(从头|重[来新])|连[着续].{0,3}(几|多少)天",
            r"\b(skipped|missed) yesterday",
            r"少签",
        ),
        _check_in,
        near=r"签|连[着续]|\bcheck.?in",
        outranks={"rewards"},
        is_on=lambda: bool(Policy.current().check_in_beans),
    ),
    Subject(
        "rewards",
        gettext_noop("Are any rewards waiting?"),
        (
            r"奖励|奖品|领奖|(啥|东西).{0,3}领(?!.{0,2}(豆|救济))|任务.{0,8}(豆|领)",
            r"\brewards?\b|\b(anything|something) to (collect|claim)\b",
            r"奖金|礼物|没领|领取(?!.{0,2}(豆|救济))|送的豆|\bmy bonus|\b(anything|something) to pick up",
            r"东西没拿",
        ),
        _rewards,
        near=r"[领奖礼]|\b(collect|claim|prize)",
        outranks={"tasks", "titles"},
    ),
    Subject(
        "achievements",
        gettext_noop("Which achievements have I earned?"),
        (
            r"成就|[勋徽奖]章",
            r"\b(achievements?|badges?|medals?)\b",
            r"荣誉|奖牌",
        ),
        _achievements,
    ),
    Subject(
        "weekly_board",
        gettext_noop("Where am I on the weekly board?"),
        (
            rf"周榜|周排[行名]|经验榜|{_WEEK}.{{0,5}}(排|第几|名次|榜)",
            r"\bweekly (\w*board|rank)|\b(rank\w*|place|\w*board)\b.{0,12}\b(this|last) week",
            rf"一周.{{0,2}}排|{_WEEK}.{{0,3}}第一|\b(top|first|leading) (this|last) week",
            rf"{_WEEK}谁最|\bweek's \w*board",
        ),
        _weekly_place,
        near=r"榜|排[名行]|第几|\bweek",
        outranks={"titles"},
        is_on=lambda: board.is_on(Policy.current()),
    ),
)
