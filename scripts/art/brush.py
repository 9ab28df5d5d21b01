"""Colours, characters and strokes."""

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

INK, RED, GREEN, BLUE, GOLD, IVORY = "#1d2b3a", "#bb3222", "#17714a", "#25579b", "#c8922e", "#fbf4e2"
PINK, VIOLET = "#dc6f86", "#7d5aa6"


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


def line(path: str, colour: str, width: float = 2) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>'


def shape(path: str, colour: str) -> str:
    return f'<path d="{path}" fill="{colour}"/>'


def disc(x: float, y: float, radius: float, colour: str) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{colour}"/>'


def oval(x: float, y: float, across: float, down: float, colour: str) -> str:
    return f'<ellipse cx="{x:g}" cy="{y:g}" rx="{across:g}" ry="{down:g}" fill="{colour}"/>'


def box(x: float, y: float, width: float, height: float, radius: float, colour: str) -> str:
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius:g}" fill="{colour}"/>'
    )


def faint(opacity: float, *parts: str) -> str:
    return f'<g opacity="{opacity:g}">{"".join(parts)}</g>'


def placed(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    moves = (
        f"translate({x:g} {y:g})" + f" rotate({turn:g})" * bool(turn) + f" scale({scale:g})" * (scale != 1)
    )
    return f'<g transform="{moves}">{"".join(parts)}</g>'


def paired(*parts: str) -> str:
    """The left half of a picture 100 wide, and its mirror image."""
    half = "".join(parts)
    return f'{half}<g transform="matrix(-1 0 0 1 100 0)">{half}</g>'
