"""A real hall in a process of its own, and a client that knows only the public interface."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import time
from pathlib import Path

import httpx
from websockets.sync.client import connect

from bench.surroundings import spare_port
from bowang.config.data_folder import store_secret_key
from games.registry import GAMES
from tests.support.migrated import CACHE, migrated_home

ROOT = Path(__file__).resolve().parents[2]
BOWANG = [sys.executable, str(ROOT / "manage.py")]
# Otherwise httpx loads every root certificate for each request.
_TLS = httpx.create_ssl_context()


def eventually(condition, seconds=30):
    """Wait for another process. Returns the condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)
    return value


class Site:
    """Wherever a hall is reached: it has a `url` and a `port`."""

    def request(self, method, path, headers=None, **options):
        options = {"trust_env": False, "verify": _TLS, "timeout": 30} | options
        return httpx.request(method, self.url + path, headers=headers, **options)

    def connect(self, path, headers):
        url = f"ws://127.0.0.1:{self.port}{path}"
        return connect(url, additional_headers=headers, proxy=None, max_queue=None).__enter__()

    def guest(self):
        reply = self.request("POST", "/api/v1/guests/").raise_for_status().json()
        return Client(self, reply["token"])

    def matched_pair(self, other_node=None):
        """Two guests with open sockets at a bean table."""
        first, second = self.guest(), (other_node or self).guest()
        for client in (first, second):
            table = client.api("POST", "match/", game="mahjong2", tier="novice")["table"]
        assert first.api("GET", "match/")["table"] == table
        return first.sit(table), second.sit(table)


class Hall(Site):
    started_in = ROOT

    def __init__(self, home, **environment):
        self.home = home
        self.port = spare_port()
        self.url = f"http://127.0.0.1:{self.port}"
        inherited = {name: value for name, value in os.environ.items() if name != "DATABASE_URL"}
        # A backup and its trial restore would cost each hall more than starting does.
        quick = {"BOWANG_PACE": "0", "BOWANG_BACKUPS_KEPT": "0"}
        self.environment = inherited | {"BOWANG_HOME": str(home)} | quick | environment
        self.log = home.with_name(f"{home.name}-{self.port}.log")
        self.process = None

    def start(self, *arguments, program=BOWANG, command="serve", from_nothing=False):
        if not (from_nothing or self.home.exists() or command != "serve"):
            self.furnish()
        return self._launch([*program, command, "--port", str(self.port), *arguments], "Ctrl-C")

    def furnish(self):
        is_sqlite = "DATABASE_URL" not in self.environment
        left_out = shutil.ignore_patterns("secret_key*", "" if is_sqlite else "hall.sqlite3*")
        shutil.copytree(migrated_home(), self.home, ignore=left_out)
        self.share_static_files()
        store_secret_key(self.home, secrets.token_urlsafe(48))

    def share_static_files(self):
        """The first hall to start collects them for all. Windows lets only admins make links."""
        if sys.platform != "win32":
            (collected := CACHE / "static").mkdir(parents=True, exist_ok=True)
            (self.home / "static").symlink_to(collected)

    def start_worker(self):
        return self._launch([*BOWANG, "worker"], "ready")

    def _launch(self, command, when_ready):
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                command, env=self.environment, stdout=log, stderr=log, cwd=self.started_in
            )
        eventually(lambda: when_ready in self.output or self.process.poll() is not None, 180)
        assert self.process.poll() is None, self.output
        return self

    @property
    def output(self):
        return self.log.read_text()

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def run(self, *arguments):
        return subprocess.run(
            [*BOWANG, *arguments], env=self.environment, capture_output=True, text=True, timeout=180
        )


class Client:
    def __init__(self, hall, token):
        self.hall = hall
        self.headers = {"Authorization": f"Bearer {token}"}
        self.frames = []
        self.state = None

    def request(self, method, path, **body):
        return self.hall.request(method, f"/api/v1/{path}", self.headers, json=body or None)

    def api(self, method, path, **body):
        return self.request(method, path, **body).raise_for_status().json()

    def sit(self, table=None):
        self.table = table or self.table
        self.socket = self.hall.connect(f"/ws/v1/tables/{self.table}/", self.headers)
        assert self.receive()["type"] == "state"
        return self

    def send(self, **frame):
        self.socket.send(json.dumps(frame))

    def receive(self, timeout=30):
        frame = json.loads(self.socket.recv(timeout))
        self.frames.append(frame)
        if frame["type"] == "state":
            self.state = frame
        return frame

    def next(self, kind):
        while (frame := self.receive())["type"] != kind:
            assert frame["type"] != "error", frame
        return frame

    def until(self, condition):
        while not condition(self.state):
            self.next("state")
        return self.state

    def answer(self, action=None):
        """Returns once the action is acknowledged and its state has come."""
        prompt = self.state["prompt"]
        self.send(type="act", prompt=prompt["id"], action=action or prompt["default"])
        assert self.next("ack")["prompt"] == prompt["id"]
        self.next("state")

    def drain(self):
        try:
            while True:
                self.receive(timeout=0.01)
        except TimeoutError:
            return self.state


def deal(*clients):
    previous = clients[0].state["hand"]
    for client in clients:
        client.send(type="ready")
    for client in clients:
        client.until(lambda state: state["hand"] != previous)


def play(*clients, choose=lambda state: None, moves=1000):
    """Answer prompts until the hand ends, or for so many moves. Returns how many were made."""
    made = 0
    while made < moves and not all(client.drain()["result"] for client in clients):
        for client in clients:
            # The game does not wait for an optional prompt, so an answer could come too late.
            if made < moves and (prompt := client.drain()["prompt"]) and not prompt.get("optional"):
                client.answer(choose(client.state))
                made += 1
    return made


def like_the_bot(state):
    return GAMES["mahjong2"].bot(state["view"], state["seat"], state["prompt"])


def assert_paid_once(*clients):
    for client in clients:
        beans = client.state["result"]["beans"][client.state["seat"]]
        wallet = eventually(
            lambda client=client: not (reply := client.api("GET", "wallet/"))["held"] and reply
        )
        assert wallet["balance"] == 10_000 + beans
    audit = clients[0].hall.run("audit")
    assert audit.returncode == 0, audit.stdout + audit.stderr
