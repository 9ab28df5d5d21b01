"""The sprite that every page has: portraits, costumes, the logo and the bean, 100 by 100.

Each is whole in itself, with no `<use>`, clip or gradient, as static/sharing/brush.js draws one alone.
"""

from scripts.art.bots import bots
from scripts.art.brush import IVORY, RED, Brush, line
from scripts.art.portraits import costumes, portraits


def emblems(brush: Brush) -> dict[str, str]:
    drawn = portraits() | costumes() | bots()
    drawn["logo"] = f'<rect width="100" height="100" rx="20" fill="{RED}"/>' + brush.write(
        "博", 50, 50, 80, IVORY, 1.5
    )
    bean = "M30 14C48 6 58 22 62 34S92 46 90 68C88 90 58 96 36 80S6 26 30 14Z"
    drawn["bean"] = f'<path d="{bean}" fill="#e3b04b"/>' + line("M27 30Q22 48 38 66", "#fbe9b4", 7)
    return drawn
