"""Teach the butler to tell players how they play."""

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.models import User
from games.registry import GAMES
from games.tables.replays import history
from lobby.butler import subjects
from lobby.butler.answers import Answer, Link, Part, Question, saying
from lobby.butler.scene import Scene
from lobby.insights import reports

_OF_MAHJONG = ("炮", "枪", "铳", "自摸", "胡牌", "和牌", "deal")


@subjects.personal
def _figures(user: User, question: Question, scene: Scene) -> Answer:
    """In the game that they name, or else this page's, or else their latest."""
    played = history.games_played_by(user)
    if question.games:
        played = [game for game in played if game in question.games]
    elif any(word in question.text for word in _OF_MAHJONG):
        played = [game for game in played if GAMES[game].listing.family == "mahjong"]
    if not played:
        return saying(
            _("You have finished no such hand yet."), links=[Link(_("Your insights"), reverse("insights"))]
        )
    game = next(each for each in (question.exact_game, scene.game, played[0]) if each and each in played)
    report = reports.report(user=user, listed=GAMES[game].listing)
    items = [(each.name, each.written) for each in report.figures if each.hands]
    line = _("Hands counted, with bots too: %(count)s. Only you see this.") % {"count": report.hands}
    link = Link(_("Your insights"), f"{reverse('insights')}?game={game}")
    return Answer([Part([line], _("Your insights"), history.game_name(game), items, links=[link])])


subjects.teach(
    subjects.Subject(
        "insights",
        gettext_noop("What is my win rate?"),
        (
            r"胜率|(点炮|放[炮枪铳]|自摸|[胡和]牌)(率|.{0,2}多不多|.?多吗)|赢得多|数据(统计|分析)|统计|我[打玩下]得(怎么样|如何|好不好|咋样)",
            r"\b(win rate|stats|statistics|insights?)\b|\bhow (often|well) (do|am) i\b",
            r"赢的多|老是?(点炮|放[炮枪铳])|我的水平|走势|(点炮|自摸|[胡和]牌)的?[机几概]率",
            r"\bwin(ning)? percentage|\bam i better (as|at)\b",
        ),
        _figures,
        near=r"率|水平|分析|\b(rate|percent)",
    )
)
