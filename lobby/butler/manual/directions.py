"""Answer how to use the hall. `direction_cues` has the words that ask for each direction."""

from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.tables import offering
from games.tables.replays import history
from lobby.butler.answers import Answer, Choice, Direction, Link, Part, Question, Topic
from lobby.butler.manual import room_directions
from lobby.butler.scene import Scene
from lobby.butler.words import direction_cues

MOST_DIRECTIONS = 2


_LOBBY = (_("Lobby"), "lobby")
_ACCOUNT = (_("Your account"), "profile")
_FRIENDS = (_("Friends"), "friends")
_HISTORY = (_("History"), "history")

DIRECTIONS = {
    **room_directions.DIRECTIONS,
    "match": Direction(
        _("How do I play other people?"),
        _(
            "Tap a game in the lobby, then one of the stakes under “Quick match for beans”. You are seated "
            "as soon as there are enough players. Next time, “Quick start” takes you there in one tap."
        ),
        _LOBBY,
    ),
    "practise": Direction(
        _("How do I play against a bot?"),
        _("Tap a game in the lobby, choose a level, and tap “Practise with a bot”. No beans are at stake."),
        _LOBBY,
    ),
    "controls": Direction(
        _("How do I make a move?"),
        _(
            "Once everybody is ready, a countdown shows whose turn it is. On yours, tap what you want to "
            "play, and the table shows the next step: a button, a second tap, or where a piece may go. The "
            "book at the top of the table has the rules."
        ),
    ),
    "leave": Direction(
        _("How do I leave a table?"),
        _(
            "Tap the arrow at the top left of the table. Between hands it costs nothing, unless your beans "
            "are staked on a whole match. Then, or while you still have a part in a hand, leaving is "
            "fleeing, and you are told what it costs before you go."
        ),
    ),
    "change_table": Direction(
        _("How do I change table?"),
        _(
            "At a bean table, tap “Change table” on a hand's result. For other stakes, leave and choose "
            "them in the lobby."
        ),
    ),
    "watch": Direction(
        _("How do I watch a friend play?"),
        _(
            "Under Friends, tap “Watch” beside a friend who is playing, or open a room's link and tap "
            "“Watch”. The table must allow spectators, who never see hidden cards."
        ),
        _FRIENDS,
    ),
    "reconnect": Direction(
        _("What if I am disconnected?"),
        _(
            "The table reconnects by itself. If it does not, reload the page, or open the lobby and tap "
            "“Back to your table”. A room keeps your seat: it waits, usually for 3 minutes, and then "
            "autoplay stands in until you return. A board game's clock keeps running. At a bean table, "
            "being away from a hand for 90 seconds is fleeing, but where a whole match is staked, autoplay "
            "stands in."
        ),
        _LOBBY,
    ),
    "autoplay": Direction(
        _("How do I stop autoplay?"),
        _(
            "Tap “Stop autoplay” at the table. It starts when your time runs out twice in a row, or when "
            "you tap the robot at the top."
        ),
    ),
    "advice": Direction(
        _("How do I get a hint?"),
        _(
            "At a practice table, tap “Advice” at the top on your turn. In card games such as Dou "
            "Dizhu, “Hint” picks a legal play, unless the room has switched hints off."
        ),
    ),
    "resign": Direction(
        _("How do I resign, offer a draw or take a move back?"),
        _(
            "In a board game, the buttons are beside the board. A draw or a take-back needs your opponent's "
            "consent, and not every table allows take-backs. A card or tile that has been played stays "
            "played."
        ),
    ),
    "chips": Direction(
        _("How do I add chips or sit out?"),
        _(
            "At Hold'em, tap “Top up” between hands. “Sit out”, at the top of the table, keeps your seat "
            "while you miss hands."
        ),
    ),
    "chat": Direction(
        _("How do I chat at a table?"),
        _(
            "Tap the speech bubble at the top of the table, and pick a phrase or an emoji. You can type "
            "your own words only in a private room. A room with no bubble has switched chat off. There is "
            "no voice chat."
        ),
    ),
    "quiet": Direction(
        _("How do I mute the chat?"),
        _(
            "Tap the speech bubble at the top of the table, then “Mute everyone”. For one player, tap their "
            "picture, then “Mute their chat”."
        ),
    ),
    "replay": Direction(
        _("How do I replay or share a hand?"),
        _("Every hand that you finish is under History. Open one to replay it, or to make a link to it."),
        _HISTORY,
    ),
    "review": Direction(
        _("How do I review a hand?"),
        _(
            "Tap “Review” on a hand's result, or beside the hand under History. I show where the expert "
            "would have played otherwise."
        ),
        _HISTORY,
    ),
    "verify": Direction(
        _("How do I verify that a deal was fair?"),
        _(
            "Open the hand under History, and tap “Verify this deal”. The hall commits to each deal before "
            "play, and that page checks the cards, the moves and the points against it."
        ),
        _HISTORY,
    ),
    "rating": Direction(
        _("How do I get a rating?"),
        _("Play quick matches. Each game has its own rating, and only hands with no bots count towards it."),
        (_("Rankings"), "leaderboards"),
    ),
    "befriend": Direction(
        _("How do I add a friend?"),
        _(
            "Find them under Friends, by nickname or player number, or tap their picture at a table. Once "
            "they accept, you can write to them, invite them and watch them play."
        ),
        _FRIENDS,
    ),
    "unfriend": Direction(
        _("How do I remove a friend?"),
        _("Under Friends, open your conversation with them, tap the three dots, then “Remove friend”."),
        _FRIENDS,
    ),
    "block": Direction(
        _("How do I block or report a player?"),
        _("Tap their picture at the table. From there you can mute their chat, block them or report them."),
    ),
    "unblock": Direction(
        _("How do I unblock a player?"),
        _(
            "Under Friends, open “Blocked players” and tap “Unblock” beside them. If you were friends, add "
            "them again."
        ),
        (_("Blocked players"), "blocked_players"),
    ),
    "number": Direction(
        _("Where is my player number?"),
        _("It is at the top of your account's page. Friends can find you by it."),
        _ACCOUNT,
    ),
    "statement": Direction(
        _("Where is my statement?"),
        _("Tap your beans at the top of any page but a table. Every change is listed there."),
        (_("Statement"), "statement"),
    ),
    "redeem": Direction(
        _("How do I redeem a code?"),
        _(
            "Tap your beans at the top of the lobby, then “Recharge”. Type the code under “Top-up code”, "
            "and tap “Redeem”."
        ),
    ),
    "cash": Direction(
        _("Can I cash out or give away beans?"),
        _("Beans are play money. They cannot be cashed out or given away."),
    ),
    "favourite": Direction(
        _("How do I find a game, or make it a favourite?"),
        _(
            "Tap the magnifying glass in the lobby and type its name. Open it and tap the star, and it "
            "comes first from then on."
        ),
        _LOBBY,
    ),
    "language": Direction(
        _("How do I change the language?"),
        _("Tap 简体中文, 繁體中文 or English at the foot of any page but a table."),
    ),
    "sound": Direction(
        _("How do I turn the sound on or off?"),
        _(
            "Tap the cogwheel at a table, then Voice, Effects or Vibration. If it is still silent, check "
            "your phone's volume."
        ),
    ),
    "size": Direction(
        _("How do I make the text bigger?"),
        _(
            "Turn on Large print, under the cogwheel at a table or on your account page. A table can also "
            "be played with the phone turned sideways."
        ),
        _ACCOUNT,
    ),
    "comfort": Direction(
        _("How do I change the felt or keep the screen on?"),
        _("Tap the cogwheel at a table, or open your account page. Your settings follow your account."),
        _ACCOUNT,
    ),
    "install": Direction(
        _("How do I put the hall on my home screen?"),
        _(
            "There is nothing to download. Open the hall in your browser, not inside WeChat, and choose "
            "“Add to Home screen” from its menu. A guest should register first, to keep their beans."
        ),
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
    "carry": Direction(
        _("How do I carry my account between WeChat and a browser?"),
        _(
            "On your account's page, tap “Make a one-time link”, and open the link in the other browser, or "
            "scan its code. It needs no password, and works for a guest too. Never send it to anybody else."
        ),
        _ACCOUNT,
    ),
    "sign_in": Direction(
        _("How do I sign in?"),
        _(
            "Tap “Sign in”, at the top right or, for a guest, on your account's page, and give your "
            "username and password. If you have forgotten the password, tap “Forgot your password?” there."
        ),
        (_("Sign in"), "account_login"),
    ),
    "sign_out": Direction(
        _("How do I sign out?"),
        _(
            "Tap your picture at the top right of the lobby, then “Sign out”. A guest has no such button, "
            "as they could never sign in again: register first."
        ),
        _ACCOUNT,
    ),
    "password": Direction(
        _("How do I change or reset my password?"),
        _(
            "Change it on your account's page. If you have forgotten it, set a new one with the recovery "
            "code from when you registered. If that is lost too, ask whoever runs the hall."
        ),
        (_("Forgot your password?"), "account_reset_password"),
    ),
    "delete": Direction(
        _("How do I export my data or delete my account?"),
        _("Both are at the foot of your account's page. Deleting cannot be undone."),
        _ACCOUNT,
    ),
}


def give(question: Question, scene: Scene) -> Answer:
    asked = direction_cues.asked(question.text)[:MOST_DIRECTIONS]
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
