"""How to use the hall. `cues.HALL` has the words that ask for each direction."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.tables import history, offering
from lobby.butler import cues
from lobby.butler.answers import Answer, Choice, Link, Part, Question, Topic
from lobby.butler.scene import Scene

MOST_DIRECTIONS = 2


class Direction(NamedTuple):
    question: str
    answer: str
    page: tuple[str, str] | None = None
    """Its label, and the name of its URL."""


_LOBBY = (_("Lobby"), "lobby")
_ACCOUNT = (_("Your account"), "profile")

DIRECTIONS = {
    "invite": Direction(
        _("How do I invite a friend?"),
        _(
            "Tap a game in the lobby, then “Open a private room”. Send your friends its code, link or QR "
            "code. Private rooms play for points, not beans."
        ),
        _LOBBY,
    ),
    "join": Direction(
        _("How do I join a room?"),
        _("Open the link that your friend sent, scan its QR code, or type its six-digit code in the lobby."),
        _LOBBY,
    ),
    "befriend": Direction(
        _("How do I add a friend?"),
        _(
            "Find them under Friends, by nickname or player number, or tap their picture at a table. Once "
            "they accept, you can write to them, invite them and watch them play."
        ),
        (_("Friends"), "friends"),
    ),
    "practise": Direction(
        _("How do I play against a bot?"),
        _("Tap a game in the lobby, choose a level, and tap “Practise with a bot”. No beans are at stake."),
        _LOBBY,
    ),
    "autoplay": Direction(
        _("How do I stop autoplay?"),
        _(
            "Tap “Stop autoplay” at the table. It starts when your time runs out twice in a row, or when "
            "you tap the robot at the top."
        ),
    ),
    "replay": Direction(
        _("How do I replay or share a hand?"),
        _("Every hand that you finish is under History. Open one to replay it, or to make a link to it."),
        (_("History"), "history"),
    ),
    "rating": Direction(
        _("How do I get a rating?"),
        _("Play quick matches. Each game has its own rating, and only hands with no bots count towards it."),
        (_("Rankings"), "leaderboards"),
    ),
    "language": Direction(
        _("How do I change the language?"),
        _("Tap 简体中文, 繁體中文 or English at the foot of any page but a table."),
    ),
    "sound": Direction(
        _("How do I turn the sound on or off?"),
        _("Tap the loudspeaker at the top of a table. If it is still silent, check your phone's volume."),
    ),
    "name": Direction(
        _("How do I change my nickname or avatar?"),
        _("Tap your picture at the top right, make the change, and tap Save."),
        _ACCOUNT,
    ),
    "register": Direction(
        _("How do I keep my account on a new phone?"),
        _(
            "Register in this browser, then sign in on the other with your username and password. A guest "
            "who registers keeps their beans, name and hands."
        ),
        (_("Register"), "account_signup"),
    ),
    "password": Direction(
        _("How do I change or reset my password?"),
        _(
            "Change it on your account's page. If you have forgotten it, set a new one with the recovery "
            "code from when you registered. If that is lost too, ask whoever runs the hall."
        ),
        (_("Forgot your password?"), "account_reset_password"),
    ),
    "block": Direction(
        _("How do I block or report a player?"),
        _("Tap their picture at the table. From there you can mute their chat, block them or report them."),
    ),
    "delete": Direction(
        _("How do I export my data or delete my account?"),
        _("Both are at the foot of your account's page. Deleting cannot be undone."),
        _ACCOUNT,
    ),
}


def give(question: Question, scene: Scene) -> Answer:
    asked = [name for name, cue in cues.HALL.items() if cue.search(question.text)][:MOST_DIRECTIONS]
    if not asked:
        choices = [Choice(gettext(each.question), Topic.HALL) for each in DIRECTIONS.values()]
        return Answer([Part([gettext("Which do you mean?")])], choices)
    return Answer([_part(name, question.exact_game or scene.game) for name in asked])


def _part(name: str, game: str | None) -> Part:
    question, answer, page = DIRECTIONS[name]
    links = [Link(gettext(page[0]), reverse(page[1]))] if page else []
    if name == "invite" and game and game in offering.offered():
        label = f"{gettext('Open a private room')} · {history.game_name(game)}"
        links = [Link(label, reverse("create_room", args=[game]))]
    return Part([gettext(answer)], gettext(question), links=links)
