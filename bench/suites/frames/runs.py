"""Start a hall and a browser, and watch a still table, a deal and a win in each game."""

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import BrowserContext, sync_playwright

from bench.suites.frames.hands import won_hand
from bench.suites.frames.page import TablePage
from bench.surroundings import spare_port

SLOWDOWN = 4
STILL_MS, DEAL_MS, WIN_MS = 1500, 2500, 5000
# With no graphics chip, Chromium would imitate one, which is far slower than drawing in software.
_ARGUMENTS = ["--no-proxy-server", "--disable-gpu"]
_MANAGE = Path(__file__).resolve().parents[3] / "manage.py"


def measure(chromium: str, games: Sequence[str]) -> dict[str, dict[str, float]]:
    with _hall() as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=_ARGUMENTS)
        phone = browser.new_context(
            base_url=url,
            viewport={"width": 390, "height": 844},
            is_mobile=True,
            has_touch=True,
            locale="zh-CN",
        )
        return {game: _watch(phone, game) for game in games}


def _watch(phone: BrowserContext, game: str) -> dict[str, float]:
    before, dealt, *_, last_move, won = won_hand(game)
    table = TablePage(phone, game, before)
    table.slow_down(SLOWDOWN)
    shares = {"still": table.dropped(STILL_MS), "deal": table.dropped(DEAL_MS, dealt)}
    table.show(last_move | {"events": []})
    table.page.wait_for_timeout(1000)
    shares["win"] = table.dropped(WIN_MS, won)
    table.page.locator("#sheet .outcome.won").wait_for()
    table.page.close()
    return {scene: round(share, 3) for scene, share in shares.items()}


@contextmanager
def _hall() -> Iterator[str]:
    port = spare_port()
    command = [sys.executable, "-u", str(_MANAGE), "serve", "--port", str(port)]
    environment = os.environ | {"BOWANG_BACKUPS_KEPT": "0"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as hall:
        try:
            if not any("Ctrl-C" in line for line in hall.stdout or ()):
                raise SystemExit("The hall did not start.")
            yield f"http://127.0.0.1:{port}"
        finally:
            hall.terminate()
            hall.communicate()
