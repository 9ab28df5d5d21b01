"""Draw the tile faces, avatars and logo into static/art.

usage: python scripts/draw_art.py LXGWWenKai-Bold.ttf

The characters are outlines from LXGW WenKai (SIL Open Font License 1.1); the rest is geometry.
"""

import sys
from pathlib import Path

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

ART = Path(__file__).resolve().parent.parent / "static" / "art"
INK, RED, GREEN, BLUE, GOLD, IVORY = "#1d2b3a", "#bb3222", "#17714a", "#25579b", "#c8922e", "#fbf4e2"
PINK, VIOLET = "#dc6f86", "#7d5aa6"
ZODIAC = {
    "rat": "鼠", "ox": "牛", "tiger": "虎", "rabbit": "兔", "dragon": "龍", "snake": "蛇",
    "horse": "馬", "goat": "羊", "monkey": "猴", "rooster": "雞", "dog": "狗", "pig": "豬",
}  # fmt: skip
SEALS = ("#a8432f", "#2f6690", "#a9741c", "#6d548f", "#2e7d62", "#8c4a5e")


class Brush:
    def __init__(self, font: TTFont) -> None:
        self._glyphs = font.getGlyphSet()
        self._names = font.getBestCmap()
        self._em = font["head"].unitsPerEm

    def write(self, character: str, x: float, y: float, size: float, colour: str, weight: float = 0.9) -> str:
        """Centred on its ink. Outlines are whole numbers at five times the size, which keeps them short."""
        glyph = self._glyphs[self._names[ord(character)]]
        bounds = BoundsPen(self._glyphs)
        glyph.draw(bounds)
        left, bottom, right, top = bounds.bounds
        scale = 5 * size / self._em
        shift = (5 * x - scale * (left + right) / 2, 5 * y + scale * (bottom + top) / 2)
        path = SVGPathPen(self._glyphs, ntos=lambda value: str(round(value)))
        glyph.draw(TransformPen(path, (scale, 0, 0, -scale, *shift)))
        return (
            f'<path transform="scale(.2)" fill="{colour}" stroke="{colour}" stroke-width="{5 * weight:g}" '
            f'stroke-linejoin="round" d="{path.getCommands()}"/>'
        )


def blossom(x: float, y: float, radius: float, petals: int, width: float, colour: str) -> str:
    drawn = "".join(
        f'<ellipse cy="{-radius * 0.55:.1f}" rx="{radius * width:.1f}" ry="{radius * 0.45:.1f}" '
        f'transform="rotate({360 * petal / petals:.0f})"/>'
        for petal in range(petals)
    )
    heart = f'<circle r="{radius * 0.2:.1f}" fill="#f0c75a"/>'
    return f'<g transform="translate({x} {y})" fill="{colour}">{drawn}{heart}</g>'


def leaf(x: float, y: float, length: float, angle: float, colour: str = GREEN, width: float = 0.28) -> str:
    half, bulge = length / 2, length * width
    outline = f"M0 0Q{bulge:.1f} {-half:g} 0 {-length:g}Q{-bulge:.1f} {-half:g} 0 0"
    return f'<path transform="translate({x} {y}) rotate({angle})" fill="{colour}" d="{outline}"/>'


def line(path: str, colour: str, width: float = 2) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>'


def flowers() -> list[tuple[str, str]]:
    snow = "".join(
        f'<g transform="translate(30 57) rotate({arm * 60})">{line("M0 0V-16M-4-13 0-9 4-13", BLUE)}</g>'
        for arm in range(6)
    )
    maple = "".join(leaf(30, 63, 23 - abs(turn) / 12, turn, "#cf6a22", 0.36) for turn in range(-90, 91, 45))
    lotus = "".join(leaf(30, 68, 27 - abs(turn) / 12, turn, PINK, 0.3) for turn in (-64, -32, 0, 32, 64))
    grass = "".join(leaf(28, 74, 30 - abs(turn) / 8, turn, width=0.13) for turn in (-48, -18, 28, 62))
    cane = line("M24 74V63M24 60V51M24 48V42", GREEN, 4)
    shoots = leaf(26, 50, 24, 72) + leaf(26, 52, 22, 112) + leaf(26, 62, 18, 125) + leaf(22, 61, 15, -65)
    branch = line("M9 72Q26 66 32 56T50 44", "#6b4a2f", 2.5)
    return [
        ("春", leaf(30, 72, 22, -62) + leaf(30, 72, 22, 62) + blossom(30, 55, 15, 5, 0.36, PINK)),
        ("夏", line("M12 72Q30 77 48 72", GREEN, 3) + lotus),
        ("秋", line("M30 62Q30 70 34 74", "#6b4a2f") + maple),
        ("冬", snow),
        ("梅", branch + blossom(20, 61, 11, 5, 0.42, RED) + blossom(41, 51, 10, 5, 0.42, RED)),
        ("蘭", grass + blossom(34, 51, 11, 5, 0.2, VIOLET)),
        ("竹", cane + shoots),
        ("菊", leaf(30, 74, 20, -70) + leaf(30, 74, 20, 70) + blossom(30, 56, 16, 14, 0.13, GOLD)),
    ]


def tiles(brush: Brush) -> dict[str, str]:
    faces = {
        f"t{number}m": brush.write(numeral, 30, 21, 38, INK) + brush.write("萬", 30, 57, 40, RED, 0.6)
        for number, numeral in enumerate("一二三四伍六七八九", 1)
    }
    for number, wind in enumerate("東南西北", 1):
        faces[f"t{number}z"] = brush.write(wind, 30, 40, 55, INK, 1.2)
    faces["t5z"] = (
        f'<g fill="none" stroke="{BLUE}"><rect x="11" y="13" width="38" height="54" rx="3" stroke-width="4"/>'
        '<path stroke-width="1.5" d="M22 19H38L43 24V56L38 61H22L17 56V24Z"/></g>'
    )
    faces["t6z"] = brush.write("發", 30, 40, 54, GREEN, 0.9)
    faces["t7z"] = brush.write("中", 30, 40, 62, RED, 2)
    for number, (name, picture) in enumerate(flowers(), 1):
        faces[f"t{number}f"] = brush.write(name, 30, 21, 33, RED if number <= 4 else BLUE, 0.5) + picture
    return faces


def emblems(brush: Brush) -> dict[str, str]:
    def seal(colour: str, inside: str) -> str:
        ring = f'<circle cx="50" cy="50" r="44" fill="none" stroke="{IVORY}" opacity=".4" stroke-width="2"/>'
        return f'<circle cx="50" cy="50" r="50" fill="{colour}"/>{ring}{inside}'

    drawn = {
        animal: seal(SEALS[index % len(SEALS)], brush.write(character, 50, 50, 62, IVORY, 0.6))
        for index, (animal, character) in enumerate(ZODIAC.items())
    }
    face = f'<rect x="25" y="36" width="50" height="36" rx="11" fill="{IVORY}"/>' + line(
        "M50 36V24", IVORY, 5
    )
    drawn["bot"] = seal("#4f6670", face + line("M40 50V56M60 50V56", "#4f6670", 7))
    drawn["logo"] = f'<rect width="100" height="100" rx="20" fill="{RED}"/>' + brush.write(
        "博", 50, 50, 80, IVORY, 1.5
    )
    bean = "M30 14C48 6 58 22 62 34S92 46 90 68C88 90 58 96 36 80S6 26 30 14Z"
    drawn["bean"] = f'<path d="{bean}" fill="#e3b04b"/>' + line("M27 30Q22 48 38 66", "#fbe9b4", 7)
    return drawn


def save(name: str, body: str, attributes: str = "") -> None:
    credit = "<!-- Drawn by scripts/draw_art.py. Characters from LXGW WenKai, SIL OFL 1.1. -->"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg"{attributes}>\n{credit}\n{body}\n</svg>\n'
    (ART / name).write_text(svg, encoding="utf-8")


def sprite(pictures: dict[str, str]) -> str:
    return "\n".join(f'<g id="{name}">{picture}</g>' for name, picture in pictures.items())


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    kai = Brush(TTFont(sys.argv[1]))
    save("tiles.svg", sprite(tiles(kai)))
    save("emblems.svg", sprite(emblems(kai)))
    save("icon.svg", emblems(kai)["logo"], ' viewBox="0 0 100 100"')
