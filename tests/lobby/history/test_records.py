import json
import tomllib

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from games.registry import GAMES
from games.rules import verifying
from games.rules.board.common.state import moving
from games.tables import access
from games.tables.replays import history
from lobby.history import exports
from tests.support.callers import browser_of
from tests.support.replays import finished, seated

pytestmark = pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume asynchronous")

BLACK_MATES = "3k5/9/9/9/9/9/9/r8/1r7/4K4 b - - 0 1"
PGN = '[Red "許銀川"]\r\n[Black "<b>呂欽"]\r\n1. 炮二平五 馬８進７\r\n2. 馬二進三 車９平８\r\n0-1'


def lines(reply):
    return [json.loads(line) for line in b"".join(reply).splitlines()]


def test_an_export_is_for_those_who_may_see_the_hand_and_holds_only_their_cards(drive, guest, client):
    table = seated(drive, "holdem").deal()
    player, path = browser_of(table.users[1]), f"/api/v1/hands/{table.table.hand.id}/download/"
    assert player.get(path, {"as": "phh"}).status_code == 404
    own = "".join(table.frame(1)["view"]["players"][1]["hand"]["cards"])
    while (seat := table.until_prompt()) is not None:
        table.answer(seat, {"type": "fold"})
    reply = player.get(path, {"as": "PHH"}, headers={"Accept": "text/plain"})
    dealt = [each.split()[-1] for each in tomllib.loads(reply.text)["actions"] if each.startswith("d dh")]
    assert sorted(dealt) == sorted(["????", "????", own])
    assert reply.headers["Content-Disposition"].endswith('.phh"')
    token = history.share(part=history.played_by(table.users[1]).get())
    assert client.get(f"/shared/{token}/download/?as=phh&seat=0").status_code == 404
    assert client.get(f"/shared/{token}/download/?as=phh").text == reply.text
    assert browser_of(guest()).get(path, {"as": "phh"}).status_code == 404
    assert player.get(path, {"as": "pgn"}).json()["error"]["message"] == "This game's formats are: phh."


def test_hands_come_in_bulk_a_bounded_reply_at_a_time(drive, monkeypatch):
    table = finished(drive, "niuniu-all")
    first, player = table.table.last.id, browser_of(table.users[0])
    table.deal().play_out()
    both = lines(player.get("/history/download/"))
    assert [each["id"] for each in both] == [table.table.last.id, first]
    assert "steps" not in both[0]
    monkeypatch.setattr(exports, "MOST_BYTES", 1)
    reply = player.get("/api/v1/hands/download/?steps=true")
    rest = player.get(reply.headers["Link"].removesuffix('>; rel="next"')[1:])
    assert "Link" not in rest.headers
    [newer], [older] = lines(reply), lines(rest)
    assert [newer["id"], older["id"]] == [each["id"] for each in both]
    assert all(check.passed for check in verifying.checks(GAMES["niuniu-all"].listing.game, older))
    statuses = [player.get("/api/v1/hands/download/?game=go").status_code for _try in range(18)]
    assert statuses == [200] * 17 + [429]


def test_a_file_opens_in_the_replay_in_any_encoding_and_a_fault_keeps_what_was_typed(database, client):
    files = [SimpleUploadedFile("a.pgn", PGN.encode(each)) for each in ("utf-8-sig", "gbk", "big5", "utf-16")]
    [link] = {client.post("/study/", {"file": each}).url for each in files}
    page = client.get(link)
    assert page.context["config"]["steps"][-1]["view"]["ending"] == {"reason": "recorded", "winner": 1}
    assert "&lt;b&gt;呂欽" in page.text
    assert "<b>呂欽" not in page.text
    assert "link to a record is damaged" in client.get(link[:-1], follow=True).text
    position = client.get(link.replace("replay", "download") + "&as=fen&step=3&ply=1").text
    assert position == "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR b - - 1 1\n"
    refused = client.post("/study/", {"text": "1. 车一进五"})
    assert "No piece of the side to move can make it." in refused.text
    assert "1. 车一进五</textarea>" in refused.text
    for data, cause in ((b"XQ\x12\0\0\xff" * 9, "not text"), (b" " * 300_000, "256 kB")):
        assert cause in client.post("/study/", {"file": SimpleUploadedFile("a.xqf", data)}).text


def test_a_room_starts_from_a_fen_and_its_hand_is_verified_and_exported(drive, guest, monkeypatch):
    host = browser_of(user := guest())
    assert BLACK_MATES in host.get("/games/xiangqi/room/", {"position": BLACK_MATES}).text
    refused = host.post("/games/xiangqi/room/", {"position": "3k5/9 w"})
    assert "10 rows divided by /, and this has 2" in refused.text
    host.post("/games/xiangqi/room/", {"position": f" {BLACK_MATES[:-8]} ", "preset_name": "Two chariots"})
    options = access.table_of(user).terms.options
    assert options["position"] == BLACK_MATES
    assert host.get("/api/v1/room-presets/").json()["results"][0]["options"] == options
    other = {"game": "gomoku", "options": {"position": BLACK_MATES}}
    assert host.post("/api/v1/rooms/", other, "application/json").json()["error"]["code"] == "unknown_option"

    monkeypatch.setattr("tests.support.tables.catalogue.options", lambda *_given: options)
    table = seated(drive, "xiangqi").deal()
    table.answer(black := table.until_prompt(), moving("a2a0"))
    assert table.table.last.result["points"][black] == 1
    player, home = browser_of(table.users[black]), f"/api/v1/hands/{table.table.last.id}/"
    assert {check["passed"] for check in player.get(f"{home}verification/").json()["checks"]} == {True}
    text = player.get(f"{home}download/?as=pgn").text
    assert text.endswith(f'[FEN "{BLACK_MATES}"]\n[Format "ICCS"]\n\n1. ... A2-A0\n0-1\n')
    assert f'[Black "{table.users[black].nickname}"]' in text
