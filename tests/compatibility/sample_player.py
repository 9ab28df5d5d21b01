"""What single players keep in the sample hall: settings, puzzles, bots, studies and progress."""

from unittest import mock
from urllib.parse import urlsplit

from accounts.models import User
from games.puzzles.catalogue import KINDS
from lobby.push import providers, subscriptions
from tests.compatibility.notes import note, on_the_day, reads
from tests.support.backups import succeeds
from tests.support.hall import Client, eventually
from tests.support.push import Browser
from tests.support.puzzles import answer_to

_WORDING = {"name", "title", "description"}
_RECORDS = ["1. 炮二平五 马8进7 2. 马二进三 车9平8", "(;GM[1]SZ[9];B[ee];W[cc];B[gc])"]


def settings(player):
    player.api("PATCH", "me/preferences/", large_print=True, voice=False, felt="plum")
    player.api("POST", "room-presets/", name="老规矩", game="mahjong-custom", hands=8)
    return reads(player, "me/preferences/", "room-presets/")


def puzzles(player):
    """One solved, and one left after a hint and its first move."""
    long = next(each for each in KINDS["xiangqi"].puzzles if len(answer_to(each)) > 1)
    begun = f"puzzles/xiangqi/{KINDS['xiangqi'].puzzles.index(long) + 1}/"

    def post(url, deed, **body):
        return player.api("POST", f"{url}{deed}/", revision=player.api("GET", url)["revision"], **body)

    for action in answer_to(KINDS["gomoku"].puzzles[0]):
        post("puzzles/gomoku/1/", "move", action=action)
    post(begun, "hint")
    post(begun, "move", action=answer_to(long)[0])
    return [
        *reads(player, "puzzles/gomoku/1/", begun, only={"revision", "mark", "played", "position"}),
        *reads(player, "puzzles/gomoku/", only={"solved", "next"}),
    ]


def bot_account(owner):
    number = owner.api("POST", "bots/", nickname="深蓝")["id"]
    bot = Client(owner.hall, owner.api("POST", f"bots/{number}/tokens/")["token"])
    return [*reads(owner, "bots/", f"players/{number}/"), *reads(bot, "me/")]


def studies(hall):
    """A study is kept only in its address."""
    for text in _RECORDS:
        read = note(hall, None, "POST /api/v1/study/", {"text": text})
        address = urlsplit(read["reply"].pop("url"))
        opened = note(hall, None, f"GET {address.path}?{address.query}")
        assert opened["status"] == 200
        yield from (read, opened)


def push_subscription(hall):
    """Of a guest who meets nobody, so that nothing is ever sent."""
    player = hall.guest()
    succeeds(
        hall, "shell", "-c", f"from {__name__} import subscribe; subscribe({player.api('GET', 'me/')['id']})"
    )
    notes = reads(player, "me/push/")
    assert notes[0]["reply"]["subscribed"]
    return notes


def subscribe(player):
    """Through the service that the API calls, with an endpoint that belongs to no real push service."""
    user, browser = User.objects.get(pk=player), Browser("https://push.invalid/only-for-tests").subscription
    with mock.patch.object(providers, "is_known", return_value=True):
        subscriptions.subscribe(
            sign_in=subscriptions.SignIn(user, token=user.auth_token_set.get().digest),
            endpoint=browser["endpoint"],
            hall="https://hall.invalid",
            switches={"message": False},
            **browser["keys"],
        )


def progress(players):
    """Of two who earned an achievement, one has collected the rewards."""

    def achievers():
        waiting = ((each, each.api("GET", "today/")["waiting"]) for each in players)
        found = [each for each, rewards in waiting if any(it["kind"] == "achievement" for it in rewards)]
        return found[:2] if len(found) > 1 else None

    collector, _other = chosen = eventually(achievers)
    collector.api("POST", "wallet/grants/check_in/")
    assert collector.api("POST", "today/collect/")["beans"]
    notes = reads(collector, "wallet/statement/")
    for player in chosen:
        profile = f"players/{player.api('GET', 'me/')['id']}/"
        notes += reads(player, profile, f"{profile}honours/", without=_WORDING | {"next_at"})
        notes += reads(player, "today/", only={"waiting"}, without=_WORDING)
        today = reads(player, "today/", only={"day", "experience", "check_in"}, without={"beans"})
        notes += on_the_day(
            today + reads(player, "weekly-board/", only={"first_day", "own"}, without={"place"})
        )
    return notes
