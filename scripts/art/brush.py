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
