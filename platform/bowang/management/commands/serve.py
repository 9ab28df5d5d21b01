"""`bowang serve`: check and migrate the data, collect the static files, and serve the hall."""

import io
import sys
import threading
import webbrowser
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, suppress
from typing import Any

import segno
from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection
from django.urls import reverse

from accounts import first_admin
from bowang.asgi import application
from bowang.backups import keeper
from bowang.core.db.database import borrowed_connection
from bowang.core.http import addresses, public_address
from bowang.core.models import Policy
from bowang.core.realtime import leases
from bowang.core.realtime.node import Node
from bowang.management.base import HallCommand
from bowang.server import open_files, startup, windows
from bowang.server.checks import database_file
from bowang.server.daphne import serving
from bowang.server.static_files import collecting
from bowang.server.static_files.middleware import StaticFiles
from bowang.server.workers import Workers
from games.tables.scheduling import sweep


def port_number(text: str) -> int:
    if not 0 <= (port := int(text)) <= 65535:
        raise ArgumentTypeError("a port is 0 to 65535")
    return port


def listening_host(host: str, lan: bool) -> str:
    return "0.0.0.0" if lan else host


@asynccontextmanager
async def _stopping(alone: bool) -> AsyncIterator[None]:
    node = Node.current()
    node.stopping = True
    yield
    # A lone node's players have nowhere to go. Its next start ends the lease, and restarts their clocks then.
    if not alone:
        with suppress(DatabaseError):  # It lapses by itself.
            await node.give_up_lease()


class Command(HallCommand):
    help = "Migrate the database and serve the hall."

    def add_arguments(self, parser: ArgumentParser) -> None:
        where = parser.add_mutually_exclusive_group()
        where.add_argument(
            "--host", default="127.0.0.1", help="the address to listen on; default: %(default)s"
        )
        where.add_argument("--lan", action="store_true", help="serve the local network, and show a QR code")
        parser.add_argument("--port", type=port_number, default=8000, help="default: %(default)s")
        parser.add_argument("--open", action="store_true", help="open the hall in this computer's browser")

    def handle(self, *args: Any, host: str, port: int, lan: bool, **options: Any) -> None:
        open_files.raise_limit()
        windows.settle_in()
        alone = not settings.REDIS_URL
        host = listening_host(host, lan)
        port = serving.claim_port(host, port)
        with ExitStack() as running:
            if alone:
                running.enter_context(startup.lock_home())
            else:
                startup.reach_redis()
            startup.migrate()
            startup.check_secret_key()
            collecting.collect()
            with_files = StaticFiles(application)
            if connection.vendor == "sqlite":
                running.enter_context(database_file.in_service())
            workers = Workers()
            running.callback(workers.stop)
            if alone:
                # No other node can be alive, so there is no need to wait for a lease to lapse.
                leases.end_all()
                sweep.recover_from_lost_nodes()
                workers.start()
            running.enter_context(keeper.running(makes=alone))
            addresses.listening_on(host, port)
            public_address.use(Policy.current().public_address)
            token = first_admin.issue_token()
            admin_path = reverse("first_admin", args=[token]) if token else ""
            greeting = self._greeting(addresses.own_url(), lan, admin_path)
            with borrowed_connection():
                node_id = startup.take_lease()

            def on_ready() -> None:
                Node.start(node_id)
                print(greeting, flush=True)
                if options["open"]:
                    # Unlike the network's address, this one is the same in every room that the laptop visits.
                    here = f"http://127.0.0.1:{port}" if lan else addresses.own_url()
                    threading.Thread(target=webbrowser.open, args=[here + admin_path], daemon=True).start()

            serving.run(with_files, host, port, on_ready, _stopping(alone))
        self.say("The hall is closed.")

    def _greeting(self, url: str, lan: bool, admin_path: str) -> str:
        """Each line is in Chinese and then in English, since a console does not say who reads it."""
        lines = [f"博王棋牌 Bowang is open at {url}/"]
        if public := public_address.in_use():
            lines.append(f"公网地址 Its public address is {public}/")
        if lan:
            with io.StringIO() as code:
                # A Chinese console draws the compact form's blocks twice as wide as its spaces.
                segno.make(f"{public or url}/", micro=False).terminal(code, compact=sys.platform != "win32")
                lines.append(code.getvalue())
        elif url.startswith("http://127.0.0.1:") and not (public or settings.BOWANG_TLS_PROXIES):
            lines.append("现在只有这台电脑能访问。要让同一网络里的手机进来，请加上 --lan。")
            lines.append("Only this computer can reach it. For phones on your network, add --lan.")
        if admin_path:
            lines.append("请打开下面的链接创建管理员，链接只能用一次。")
            lines.append(f"Create the admin (this link works once): {url}{admin_path}")
        else:
            lines.append(f"管理后台 The back-office is at {url}{reverse('admin:index')}")
        lines.append("数据存在下面的文件夹里。按 Ctrl+C 关闭大厅。")
        return "\n".join([*lines, f"Data is kept in {settings.BOWANG_HOME}. Ctrl-C stops the hall."])
