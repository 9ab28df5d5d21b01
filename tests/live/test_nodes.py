"""Two web nodes and two workers on PostgreSQL and Redis, with and without nginx in front."""

import copy
import json
import re
import socket
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import httpx
import psycopg
import pytest
from redis import Redis
from websockets.exceptions import ConnectionClosed, InvalidStatus

from accounts.sockets import MOST_SOCKETS
from bench.surroundings import spare_port
from bowang.server.daphne import body_limit
from tests.support import matches
from tests.support.cluster import METRICS_TOKEN, SIGNUPS_PER_HOUR, VISITOR, Cluster, nginx
from tests.support.hall import BOWANG, assert_paid_once, deal, eventually, like_the_bot, play
from tests.support.servers import postgresql, redis_server

ADDRESSES = (f"192.0.2.{number}" for number in count(1))


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with postgresql() as database, redis_server() as redis:
        cluster = Cluster(tmp_path_factory.mktemp("cluster"), database, redis)
        try:
            cluster.start_missing()
            yield cluster
        finally:
            cluster.kill()


@pytest.fixture(scope="module")
def front(cluster, tmp_path_factory):
    with nginx(tmp_path_factory.mktemp("nginx"), cluster) as front:
        yield front


@pytest.fixture(autouse=True)
def nodes(cluster):
    """Whatever an earlier test has stopped is running again, and this test has an address of its own."""
    cluster.start_missing()
    cluster.nodes[0].address = cluster.nodes[1].address = next(ADDRESSES)
    yield cluster.nodes
    for each in (*cluster.nodes, *cluster.workers):
        assert "Traceback" not in each.output


def player(node, friend=None):
    client = node.guest()
    client.id = client.api("GET", "me/")["id"]
    if friend:
        client.api("PUT", f"friends/{friend.id}/")
        friend.api("PUT", f"friends/{client.id}/")
    return client


def own_socket(client):
    own = copy.copy(client)
    own.socket = client.hall.connect("/ws/v1/me/", client.headers)
    own.next("inbox")
    return own


def close_code(client):
    with pytest.raises(ConnectionClosed) as closed:
        client.next("never")
    return closed.value.rcvd.code


def refuses_connections(node):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", node.port)) != 0


def test_players_who_ask_both_nodes_at_once_get_one_seat_each(cluster, nodes):
    players = [node.guest() for node in nodes * 6]

    def match(client):
        # Bots do not fill this tier.
        client.api("POST", "match/", game="doudizhu", tier=tier)
        return eventually(lambda: client.api("GET", "match/")["table"])

    games = {game["id"]: game for game in players[0].api("GET", "games/")}
    tier = games["doudizhu"]["tiers"][1]["id"]
    with ThreadPoolExecutor(len(players)) as threads:
        tables = list(threads.map(match, players))

    assert list(Counter(tables).values()) == [3] * 4
    opened = cluster.rows("SELECT id::text FROM tables_head WHERE game = 'doudizhu'")
    assert {table for (table,) in opened} == set(tables)
    assert (
        len({(table, each.sit(table).state["seat"]) for each, table in zip(players, tables, strict=True)})
        == 12
    )
    assert cluster.rows("SELECT * FROM lobby_ticket") == []


def test_messages_invitations_talk_and_spectators_cross_nodes(nodes):
    first, second = nodes
    host = player(first)
    invited, watcher = player(second, friend=host), player(second, friend=host)
    hosts_own, inviteds_own = own_socket(host), own_socket(invited)

    host.api("POST", f"friends/{invited.id}/messages/", text="来一局？")
    assert inviteds_own.next("message")["text"] == "来一局？"

    table = host.api("POST", "rooms/", game="mahjong2", spectators=True)["table"]
    sent = host.api("POST", "invitations/", player=invited.id)["invitation"]["id"]
    assert eventually(lambda: inviteds_own.next("inbox")["invitations"])[0]["id"] == sent
    invited.api("POST", f"invitations/{sent}/accept/")
    assert hosts_own.next("answer")["accepted"]

    everybody = [each.sit(table) for each in (host, invited, watcher)]
    host.send(type="say", text="你好")
    assert [each.next("said")["text"] for each in everybody] == ["你好"] * 3
    deal(host, invited)
    assert watcher.until(lambda state: state["view"])["seat"] is None

    host.api("PUT", f"blocks/{watcher.id}/")
    assert close_code(watcher) == 4000


def test_a_ban_closes_the_players_sockets_on_every_node(nodes):
    banned, staff = player(nodes[0]), player(nodes[0])
    elsewhere = copy.copy(banned)
    elsewhere.hall = nodes[1]
    sockets = [own_socket(banned), own_socket(elsewhere)]
    script = (
        "from accounts import staffing; from lobby.moderation import sanctions\n"
        f"staff, player = User.objects.get(pk={staff.id}), User.objects.get(pk={banned.id})\n"
        "staff.username = 'support'; staff.save(); staffing.give_role(staff, 'admin')\n"
        "sanctions.ban(staff=staff, player=player, reason='test')\n"
        "input()  # Pushes go out from a thread, which must live to send them."
    )
    command = [*BOWANG, "shell", "-c", script]
    with subprocess.Popen(command, env=nodes[0].environment, stdin=subprocess.PIPE) as office:
        assert [close_code(each) for each in sockets] == [4401, 4401]
        office.communicate(b"\n")
    assert office.returncode == 0


def test_the_nodes_share_a_rate_limit(nodes):
    first, second = nodes

    def sign_up(node):
        return node.request("POST", "/api/v1/guests/").status_code

    def hour():
        return Redis.from_url(first.environment["REDIS_URL"]).time()[0] // 3600

    began = None
    while began != hour():  # A limit starts afresh on the hour.
        began, first.address = hour(), next(ADDRESSES)
        second.address = first.address
        with ThreadPoolExecutor(4) as threads:
            replies = Counter(threads.map(sign_up, nodes * (SIGNUPS_PER_HOUR // 2 + 2)))
    assert replies == {201: SIGNUPS_PER_HOUR, 429: 4}
    second.address = next(ADDRESSES)
    assert sign_up(second) == 201


def test_two_workers_send_a_periodic_job_once_a_period(cluster):
    claims, sent = Counter(), 0
    with Redis.from_url(cluster.redis).monitor() as monitor:
        while list(claims.values()).count(2) < 4:
            command = monitor.next_command()["command"]
            claims.update(re.findall(r"^SET \S*periodic:tables.sweep:(\d+)", command))
            sent += command.startswith("LPUSH") and "tables.sweep" in command
    # One may have been claimed just before the watch began.
    assert 2 <= sent <= len(claims) + 1 < claims.total()


@pytest.mark.parametrize("command", ["serve", "worker"])
def test_a_process_with_another_secret_key_is_told_so(nodes, new_hall, command):
    stranger = new_hall(**nodes[0].environment | {"BOWANG_SECRET_KEY": "another"})
    done = stranger.run(command, *(["--port", str(spare_port())] if command == "serve" else []))
    assert (done.returncode, done.stdout) == (1, "")
    assert "Set the same BOWANG_SECRET_KEY" in done.stderr
    assert nodes[0].metrics()["bowang_live_nodes"] == 2


def test_two_hundred_sockets_are_counted_and_stay_within_the_connection_pool(cluster, nodes):
    sockets = []
    for _player in range(200 // MOST_SOCKETS):
        client = nodes[0].guest()
        client.table = client.api("POST", "practice/", game="mahjong2")["table"]
        sockets += [client.sit().socket for _ in range(MOST_SOCKETS)]
    connections = "SELECT count(*) FROM pg_stat_activity WHERE backend_type = 'client backend'"
    [(while_open,)], counted = cluster.rows(connections), nodes[0].metrics()["bowang_sockets"]
    for each in sockets:
        each.close()
    assert max(while_open, cluster.rows(connections)[0][0]) <= 16 * 3 + 1
    eventually(lambda: nodes[0].metrics()["bowang_sockets"] <= counted - 200)
    assert client.sit().state


def test_behind_nginx_a_browser_has_secure_cookies_and_its_own_address(cluster, front):
    with front.browser() as browser:
        page = browser.get("/account/sign-in/")
        assert "max-age=31536000" in page.headers["Strict-Transport-Security"]
        form = {"csrfmiddlewaretoken": browser.cookies["csrftoken"]}
        plain = front.url.replace("https", "http")
        assert browser.post("/account/guest/", data=form, headers={"Origin": plain}).status_code == 403
        posing = {"Origin": front.url, "X-Forwarded-For": "203.0.113.9"}
        assert browser.post("/account/guest/", data=form, headers=posing).status_code == 302
        assert {each.name: each.secure for each in browser.cookies.jar} == {
            "csrftoken": True,
            "sessionid": True,
        }
        me = browser.get("/api/v1/me/").json()["id"]
        assert cluster.rows("SELECT address FROM accounts_signin WHERE user_id = %s", me) == [(VISITOR,)]
        cookie = {"Cookie": f"sessionid={browser.cookies['sessionid']}"}

    with front.connect("/ws/v1/me/", cookie | {"Origin": front.url}) as own:
        assert json.loads(own.recv(30))["type"] == "inbox"
    with pytest.raises(InvalidStatus, match="403"):
        front.connect("/ws/v1/me/", cookie | {"Origin": plain})
    assert {"address": VISITOR, "section": "/account"}.items() <= next(
        line
        for line in map(json.loads, front.access_log.read_text().splitlines())
        if line["method"] == "POST"
    ).items()


def test_nginx_keeps_out_plain_http_other_hosts_large_bodies_and_metrics(front):
    plain = httpx.get(f"http://127.0.0.1:{front.plain_port}/rules/", trust_env=False)
    assert (plain.status_code, plain.headers["Location"]) == (301, "https://localhost/rules/")
    assert front.request("GET", "/", {"Host": "elsewhere.example"}).status_code == 421
    for path in ("/metrics", "/%6detrics", "//metrics"):
        reply = front.request("GET", front.url + path, {"Authorization": f"Bearer {METRICS_TOKEN}"})
        assert reply.status_code == 404

    def post(path, size):
        return front.request("POST", path, content=bytes(size))

    assert post("/api/v1/guests/", 65 * 1024).json()["error"]["code"] == "too_large"
    # These two reach the hall, which wants a signature and a member of staff.
    assert post("/pay/notify/stripe/", body_limit.MOST_BYTES).json()["message"] == "Not verified."
    assert post(body_limit.BILL_UPLOAD.decode(), body_limit.MOST_BILL_BYTES).status_code in (302, 403)
    assert post(body_limit.BILL_UPLOAD.decode(), body_limit.MOST_BILL_BYTES + 1).status_code == 413


def test_only_a_proxy_can_say_that_a_request_was_secure(nodes):
    with httpx.Client(transport=httpx.HTTPTransport(local_address=VISITOR), base_url=nodes[0].url) as direct:
        assert direct.get("/api/v1/hall/", headers={"X-Forwarded-Proto": "https"}).status_code == 301
        assert direct.get("/healthz").json() == {"status": "ok"}


def test_a_killed_nodes_player_shows_as_offline_and_plays_on_elsewhere(cluster, nodes):
    first, second = nodes
    rivals = matches.after_one_hand(first, second)
    match, card = matches.standing(rivals[0])
    assert matches.standing(rivals[1]) == (match, card)
    stayer, mover = first.matched_pair(second)
    mover.id = mover.api("GET", "me/")["id"]
    follower = own_socket(player(first, friend=mover))
    follower.send(type="follow", on=True)

    def is_shown(status):
        return follower.next("presence")["friends"][0]["status"] == status

    deal(stayer, mover)
    stayer.until(lambda state: state["view"]["phase"] != "flowers")
    eventually(lambda: is_shown("playing"))
    second.kill()
    assert stayer.until(lambda state: state["seats"][1 - state["seat"]]["away"])
    assert is_shown("offline")

    mover.hall = first
    play(stayer, mover.sit(), choose=like_the_bot)
    assert_paid_once(stayer, mover)
    rivals[1].hall = first
    assert matches.standing(rivals[1].sit()) == (match, card)
    matches.assert_carries_on(match, *rivals)
    with pytest.raises(psycopg.IntegrityError):
        cluster.rows("DELETE FROM wallet_entry")


def test_a_hand_over_wss_outlives_the_stopping_of_a_node_and_a_worker(cluster, nodes, front):
    staying, stopping = nodes
    moves_before = staying.metrics()["bowang_move_seconds_count"]
    stayer, mover = front.matched_pair(stopping)
    # Whichever node nginx chose, this player is now on the one that stays.
    stayer.socket.close()
    stayer.hall = staying
    deal(stayer.sit(), mover)
    while not mover.drain()["prompt"]:
        if stayer.drain()["prompt"]:
            stayer.answer()
    hand, prompt = mover.state["hand"], mover.state["prompt"]

    with psycopg.connect(cluster.database) as slow_disk:
        slow_disk.execute("SELECT FROM tables_head WHERE id = %s FOR UPDATE", [mover.table])
        mover.send(type="act", prompt=prompt["id"], action=prompt["default"])
        eventually(lambda: cluster.rows("SELECT 1 FROM pg_locks WHERE NOT granted"))
        for each in (stopping, cluster.workers[0]):
            each.process.terminate()
        eventually(lambda: refuses_connections(stopping))
    assert close_code(mover) == 1012
    assert stopping.process.wait(30) == 0
    # A lease that was left to lapse would still be there, with its time on it.
    assert len(cluster.rows("SELECT node FROM core_lease WHERE until > 0")) == 1
    assert cluster.workers[0].process.wait(30) == 0

    for each in (stayer, mover):
        each.hall = front
        assert each.sit().state["hand"] == hand
    assert (mover.state["prompt"] or {}).get("id") != prompt["id"], "the move that was being saved is lost"
    moves = play(stayer, mover, choose=like_the_bot)
    assert not any(seat["fled"] for seat in mover.state["result"]["players"])
    assert_paid_once(stayer, mover)
    assert mover.api("POST", f"hands/{hand}/share/")["url"].startswith(f"{front.url}/")
    figures = staying.metrics()
    assert figures["bowang_move_seconds_count"] >= moves_before + moves > moves_before
    assert (figures["bowang_live_nodes"], figures["bowang_unsettled_hands"]) == (1, 0)
