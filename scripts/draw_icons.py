"""Make the home-screen icons in static/art from icon.svg.

usage: python -m scripts.draw_icons CHROMIUM
"""

import shutil
import sys
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from scripts.art.brush import RED
from scripts.draw_art import ART


class Icon(NamedTuple):
    name: str
    size: int
    logo_percent: int = 100
    ground: str = "transparent"


ICONS = [
    Icon("icon-192", 192),
    Icon("icon-512", 512),
    # A launcher may cut away all but a circle of four fifths of the width.
    Icon("icon-maskable", 512, 72, RED),
    # iOS rounds the corners itself, and paints whatever is transparent black.
    Icon("icon-apple", 180, 90, RED),
]

if __name__ == "__main__":
    if len(sys.argv) != 2 or not (chromium := shutil.which(sys.argv[1])):
        sys.exit(__doc__)
    logo = (ART / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        for icon in ICONS:
            page.set_viewport_size({"width": icon.size, "height": icon.size})
            page.set_content(
                f"<style>body {{ display: grid; place-items: center; height: 100vh; margin: 0; "
                f"background: {icon.ground} }} svg {{ width: {icon.logo_percent}vw }}</style>{logo}"
            )
            page.screenshot(path=ART / f"{icon.name}.png", omit_background=True)
