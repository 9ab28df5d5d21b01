"""Card faces, 60 by 84. Rank and suit keep to the left 24, which is all that shows in a fan."""

from scripts.art.brush import BLUE, INK, RED, Brush, shape
from scripts.art.courts import courts

_STEM = "M0 0Q0 8 5 10H-5Q0 8 0 0Z"
_STAR = "M42 63l1.5 4.2h4.3l-3.4 2.7 1.2 4.3-3.6-2.5-3.6 2.5 1.2-4.3-3.4-2.7h4.3Z"
# Each is about 20 across, around its centre.
SUITS = {
    "c": '<circle cy="-5" r="4.8"/><circle cx="-5" cy="2" r="4.8"/><circle cx="5" cy="2" r="4.8"/>'
    f'<circle r="3"/><path d="{_STEM}"/>',
    "d": '<path d="M0-10.5Q3.5-4.5 8.5 0Q3.5 4.5 0 10.5Q-3.5 4.5-8.5 0Q-3.5-4.5 0-10.5Z"/>',
    "h": '<path d="M0 10C-3 5-9.8 1-9.8-4.2C-9.8-10-2-11 0-4.5C2-11 9.8-10 9.8-4.2C9.8 1 3 5 0 10Z"/>',
    "s": '<path d="M0-10.5C-3-6-9.5-2-9.5 2.5C-9.5 7.5-2 8 0 3C2 8 9.5 7.5 9.5 2.5C9.5-2 3-6 0-10.5Z"/>'
    f'<path d="{_STEM}"/>',
}


def cards(brush: Brush) -> dict[str, str]:
    parts = {f"suit-{suit}": shape for suit, shape in SUITS.items()}
    for rank in "23456789JQKA":
        narrow = 0.82 if rank in "QA" else 1
        parts[f"rank-{rank}"] = _squeezed(brush.write(rank, 13, 15, 27, "currentColor", 1.3), narrow)
    ten = brush.write("1", 6, 15, 27, "currentColor", 1.4) + brush.write(
        "0", 18.5, 15, 27, "currentColor", 1.4
    )
    parts["rank-T"] = _squeezed(ten, 0.76)

    parts |= {f"court-{rank}": figure for rank, figure in courts().items()}

    for rank in "23456789TJQKA":
        for suit in SUITS:
            ink, robe = (RED, RED) if suit in "dh" else (INK, BLUE)
            figure = f'<use href="#court-{rank}" color="{robe}"/>' if rank in "JQK" else ""
            pip = "translate(42 69) scale(.52)" if figure else "translate(41 63) scale(1.45)"
            parts[f"c{rank}{suit}"] = (
                f'<g color="{ink}" fill="{ink}">{figure}<use href="#rank-{rank}"/>'
                f'<use href="#suit-{suit}" transform="translate(13 38) scale(.8)"/>'
                f'<use href="#suit-{suit}" transform="{pip}"/></g>'
            )
    for joker, size, ink, robe in (("Bj", "小", INK, "#444b5a"), ("Rj", "大", RED, "#eeb23c")):
        index = brush.write(size, 13, 15, 22, ink, 1.1) + brush.write("王", 13, 37, 22, ink, 1.1)
        parts[f"c{joker}"] = f'<use href="#court-{joker}" color="{robe}"/>{shape(_STAR, ink)}{index}'
    return parts


def _squeezed(picture: str, factor: float) -> str:
    return f'<g transform="translate({13 * (1 - factor):.1f}) scale({factor} 1)">{picture}</g>'
