"""Making the small hall that every later version must open, and noting what it answers."""

import json
import zipfile

from accounts import services, staffing
from accounts.models import User
from bowang.backups import encryption
from bowang.core import clock
from tests.compatibility import sample_club, sample_player, sample_tables
from tests.compatibility.notes import PASSWORD, note, reads, register, token_of, wallet
from tests.compatibility.visiting import METRICS_TOKEN, metric_names
from tests.support import bills, recharge
from tests.support.backups import succeeds
from tests.support.hall import deal, play
from wallet.recharge import approvals

PASSPHRASE = "只用于测试，ｏｎｌｙ for tests。"


def make(hall, folder):
    """Leaves `home.zip` and `hall.bowang.age` in the folder, and returns the facts that go with them."""
    hall.home.mkdir()
    (hall.home / "secret_key").write_text("only-for-tests-never-a-real-secret-key-" + "0" * 25)
    hall.environment["BOWANG_METRICS_TOKEN"] = METRICS_TOKEN
    hall.start()
    day = clock.today()
    ann, bao = (register(hall, name) for name in ("ann", "bao"))
    answers = [*_friends(ann, bao), *_order(hall, ann), *_room(ann, bao), *_refusals(ann)]
    answers += [*sample_player.settings(ann), *sample_player.puzzles(ann), *sample_player.bot_account(ann)]
    answers += [*sample_player.studies(hall), *sample_player.push_subscription(hall)]
    club = sample_club.Club(hall)
    answers += [*club.cards(), *club.finished_tournament(), *club.tournament_in_person()]
    hands, players = sample_tables.finished(hall)
    answers += [*hands, *sample_player.progress(players), *map(wallet, players)]
    answers += [wallet(bao), *reads(ann, "me/", "wallet/", "wallet/statement/", "hands/")]
    sign_in = {"username": "ann", "password": PASSWORD}
    answers += [
        note(hall, None, "POST /api/v1/tokens/", sign_in, only={"user"}),
        note(hall, None, "GET /healthz"),
    ]
    facts = {"answers": answers, "cookie": _cookie(hall), "metrics": metric_names(hall)}
    facts |= {"reconcile": _reconcile(hall), "passphrase": PASSPHRASE, "club_socket": club.socket()}
    # Last, as their turns' clocks are running.
    facts["open_match"] = sample_tables.open_match(hall)
    facts["open_tournament"] = club.running_tournament()
    facts["open_hand"] = sample_tables.open_hand(hall)
    hall.process.terminate()
    assert hall.process.wait() == 0, hall.output
    assert "Traceback" not in hall.output, hall.output
    succeeds(hall, "backup", backup := folder / "hall.bowang.age")
    encryption.encrypt(backup, PASSPHRASE)
    with zipfile.ZipFile(folder / "home.zip", "w", zipfile.ZIP_LZMA) as archive:
        for file in sorted(hall.home.glob("*")):
            if file.is_file() and not file.name.endswith((".lock", "-shm")):
                archive.writestr(file.name, file.read_bytes())
    assert clock.today() == day, "midnight has passed in the hall, so record again"
    return facts | {"made_at_ms": clock.now_ms()}


def _friends(ann, bao):
    ann.api("PUT", f"friends/{bao.number}/")
    bao.api("PUT", f"friends/{ann.number}/")
    ann.api("POST", f"friends/{bao.number}/messages/", text="今晚打牌吗？🀄")
    notes = reads(bao, "friends/", f"friends/{ann.number}/messages/")
    del notes[0]["reply"]["results"][0]["presence"]
    return notes


def _order(hall, ann):
    succeeds(hall, "shell", "-c", f"from {__name__} import sell_to; sell_to({ann.number})")
    (order,) = ann.api("GET", "wallet/orders/")["results"]
    assert order["status"] == "paid"
    return reads(ann, f"wallet/orders/{order['number']}/", only={"status", "beans", "price", "paid_at"})


def sell_to(player):
    """An offline transfer, through the services that the shop and the back-office call."""
    clerk = services.create_guest(address="127.0.0.1")
    services.register(user=clerk, username="clerk", password=PASSWORD)
    staffing.give_role(clerk, "finance")
    approvals.approve(staff=clerk, order=recharge.pending_order(User.objects.get(pk=player)))


def _room(ann, bao):
    room = ann.api("POST", "rooms/", game="niuniu", name="测试房", password="1234", hands=4)
    bao.api("POST", f"rooms/{room['code']}/join/", password="1234")
    deal(ann.sit(room["table"]), bao.sit(room["table"]))
    play(ann, bao)
    card = ann.state["room"]["card"]
    joining = note(bao.hall, token_of(bao), f"POST /api/v1/rooms/{room['code']}/join/", {"password": "1234"})
    return [
        joining,
        *reads(ann, f"rooms/{room['code']}/", f"score-cards/{card}/", f"score-cards/{card}/hands/"),
    ]


def _refusals(player):
    return [
        note(player.hall, None, "GET /api/v1/wallet/"),
        note(player.hall, None, "POST /api/v1/tokens/", {"username": "ann", "password": "not this"}),
        note(player.hall, token_of(player), "POST /api/v1/practice/", {"game": "none"}),
        note(player.hall, token_of(player), "POST /api/v1/rooms/x/join/"),
    ]


def _cookie(hall):
    """All that a guest in a browser has."""
    forgery_guard = {"Cookie": f"csrftoken={'a' * 32}", "X-CSRFToken": "a" * 32}
    cookie = f"sessionid={hall.request('POST', '/account/guest/', forgery_guard).cookies['sessionid']}"
    return {"header": cookie, "me": hall.request("GET", "/api/v1/me/", {"Cookie": cookie}).json()}


def _reconcile(hall):
    bill = bills.wechat(bills.Row("TEST1", "42001", 30_00), bills.Row("TEST1", "42001", 6_00, refund="TEST2"))
    (file := hall.home.with_name("bill.csv")).write_text(bill, encoding="utf-8")
    return {"bill": bill, "printed": json.loads(succeeds(hall, "reconcile", "wechat", file, "--json"))}
