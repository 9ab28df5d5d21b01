"""Take the manifest's screenshots, in static/install/screenshots, from a new hall in a temporary folder.

usage: python -m scripts.take_screenshots CHROMIUM
"""

import base64
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "static" / "install" / "screenshots"
# Long enough for a deal, and for the table to come to rest.
SETTLING_MS = 2500


def save(page: Page, name: str) -> None:
    """Playwright itself writes no WebP."""
    page.wait_for_timeout(SETTLING_MS)
    devtools = page.context.new_cdp_session(page)
    taken = devtools.send("Page.captureScreenshot", {"format": "webp", "quality": 80})
    (FOLDER / f"{name}.webp").write_bytes(base64.b64decode(taken["data"]))


def take(page: Page, url: str) -> None:
    page.goto(url)
    page.click(".welcome button")
    page.wait_for_selector("#balance")
    save(page, "lobby")
    for game in ("doudizhu", "xiangqi"):
        page.context.clear_cookies()
        page.goto(f"{url}?game={game}")
        page.click(f"#{game} .practice button")
        page.wait_for_selector(".plate .emblem")
        save(page, game)


if __name__ == "__main__":
    if len(sys.argv) != 2 or not (chromium := shutil.which(sys.argv[1])):
        sys.exit(__doc__)
    FOLDER.mkdir(exist_ok=True)
    # No setting may lead to a real hall's database.
    kept = {name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ}
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(
            [sys.executable, str(ROOT / "manage.py"), "serve", "--port", "0"],
            env=kept | {"BOWANG_HOME": home, "BOWANG_PACE": "0"},
            stdout=subprocess.PIPE,
            encoding="utf-8",
        ) as hall,
        sync_playwright() as playwright,
    ):
        try:
            assert hall.stdout
            address = next(line for line in hall.stdout if "is open at" in line).split()[-1]
            browser = playwright.chromium.launch(executable_path=chromium)
            phone = browser.new_page(viewport={"width": 390, "height": 844}, locale="zh-CN", is_mobile=True)
            take(phone, address)
        finally:
            hall.terminate()
            hall.communicate()
