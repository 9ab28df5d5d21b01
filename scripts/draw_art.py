"""Draw the tiles, cards, boards, portraits, doors, big moments and logo into static/art.

usage: python -m scripts.draw_art LXGWWenKai-Bold.ttf

The characters are outlines from LXGW WenKai (SIL Open Font License 1.1); the rest is geometry.
"""

import sys
from pathlib import Path
from urllib.parse import quote

from fontTools.ttLib import TTFont

from scripts.art.backs import backs
from scripts.art.boards import boards
from scripts.art.brush import Brush
from scripts.art.cards import cards
from scripts.art.doors import doors
from scripts.art.emblems import emblems
from scripts.art.moments import moments
from scripts.art.tiles import tiles

ART = Path(__file__).resolve().parent.parent / "static" / "art"


def save(name: str, body: str, attributes: str = "") -> None:
    credit = "<!-- Drawn by scripts/draw_art.py. Characters from LXGW WenKai, SIL OFL 1.1. -->"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg"{attributes}>\n{credit}\n{body}\n</svg>\n'
    (ART / name).write_text(svg, encoding="utf-8")


def sprite(pictures: dict[str, str]) -> str:
    return "\n".join(f'<g id="{name}">{picture}</g>' for name, picture in pictures.items())


def style_sheet(prefix: str, size: str, pictures: dict[str, str]) -> str:
    """These go inside a style sheet, so that neither the first deal nor a bomb waits for its picture."""
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size}" preserveAspectRatio="none">'
    lines = ["/* Drawn by scripts/draw_art.py. */", ":root {"]
    for name, picture in pictures.items():
        svg = quote(f"{opening}{picture}</svg>".replace('"', "'"), safe=" '=/:")
        lines.append(f'  --{prefix}-{name}: url("data:image/svg+xml,{svg}");')
    return "\n".join([*lines, "}", ""])


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    kai = Brush(TTFont(sys.argv[1]))
    save("tiles.svg", sprite(tiles(kai)))
    save("cards.svg", sprite(cards(kai)))
    save("boards.svg", sprite(boards(kai)))
    save("emblems.svg", sprite(emblems(kai)))
    save("doors.svg", sprite(doors(kai)))
    (ART / "backs.css").write_text(style_sheet("back", "52 76", backs()), encoding="utf-8")
    (ART / "moments.css").write_text(style_sheet("art", "100 100", moments()), encoding="utf-8")
    save("icon.svg", emblems(kai)["logo"], ' viewBox="0 0 100 100"')
