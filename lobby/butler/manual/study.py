"""Answer how to export a hand, import a record and play against a master."""

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.tables import offering
from games.tables.replays import history
from games.tables.scheduling import masters
from lobby.butler.answers import Answer, Link, Question, saying
from lobby.butler.scene import Scene
from lobby.butler.subjects import Subject
from lobby.catalogue.remarks import joined


def _export(question: Question, scene: Scene) -> Answer:
    return saying(
        _(
            "Every finished hand is kept under History. For xiangqi, Go, gomoku, Hold'em or riichi, open its "
            "replay and tap the download button at the top. “Download your latest hands” takes any game's."
        ),
        links=[Link(_("History"), reverse("history"))],
    )


def _study(question: Question, scene: Scene) -> Answer:
    return saying(
        _(
            "Paste or choose a record of xiangqi, Go or gomoku, and it opens as a replay. To play on from a "
            "xiangqi position, tap “Open a room from here” among the replay's downloads."
        ),
        links=[Link(_("Import a record"), reverse("study"))],
    )


def _master(question: Question, scene: Scene) -> Answer:
    lines = [_("Tap a game in the lobby, and choose a higher level before you practise.")]
    if games := [history.game_name(game) for game in offering.offered() if masters.engine(game)]:
        text = _("The strongest is the master, in %(games)s. In other games it is the expert.")
        lines.append(text % {"games": joined(games)})
    else:
        lines.append(_("The expert is the strongest here: this hall has no master."))
    return saying(*lines, links=[Link(_("Lobby"), reverse("lobby"))])


_BOT = r"(?:机器人|电脑|人机)"
_RECORD = r"(?:[棋牌]谱|[这那]一?[盘局把]棋?|对局|牌局|pgn|sgf)"

SUBJECTS = (
    Subject(
        "export",
        gettext_noop("How do I download a game's record?"),
        (
            rf"(下载|[导汇]出|保存).{{0,4}}{_RECORD}|{_RECORD}.{{0,5}}(下载|[导汇]出|保存|存下)",
            r"\b(download|export|save)\b.{0,12}\b(games?|hands?|records?|pgn|sgf)\b(?! (settings|rules))",
            rf"{_RECORD}.{{0,2}}(存到|发给)|\b(pgn|sgf|phh|mjai) (file )?of\b",
        ),
        _export,
        near=r"[棋牌]谱",
    ),
    Subject(
        "study",
        gettext_noop("How do I import a game's record?"),
        (
            r"([导汇]入|上传|粘贴|打开).{0,4}([棋牌]谱|pgn|sgf|fen)|棋谱.{0,5}([导汇]入|摆|研究)|[摆打]棋?谱|摆棋",
            r"(指定|自定义?|某个|这个)局面",
            r"\b(import|upload|paste|load|study)\b.{0,12}\b(game|record|pgn|sgf)|\bfen\b(?<!\d fen)",
            r"棋谱.{0,3}(放进|打开)|摆.{0,2}局面",
            r"棋谱.{0,4}导进",
        ),
        _study,
        near=r"棋谱|局面",
    ),
    Subject(
        "master",
        gettext_noop("Which bot is the strongest?"),
        (
            rf"大师(?!场)|{_BOT}.{{0,4}}(太[弱笨菜差]|最[强厉]|更[强厉])|(最强|[最更]厉害|更强).{{0,2}}{_BOT}",
            r"\bmaster\b(?! (table|tier|stakes))",
            r"\b(bots?|computer)\b.{0,10}\b(too (easy|weak)|strongest)|\b(strongest|best) bot",
            rf"{_BOT}.{{0,3}}(太低|不行|最高)|高手.{{0,3}}{_BOT}|\btougher (bot|computer|opponent)",
            rf"{_BOT}.{{0,4}}再厉害|\blevel is (the )?hardest",
        ),
        _master,
        near=r"机器人|电脑|\b(bots?|computer)\b",
    ),
)
