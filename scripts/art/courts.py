"""The opera figures on the court cards and jokers. A robe takes the colour that its card gives it.

They are drawn around the head of `faces`, between x = 14 and 86, and y = -36 and 132.
"""

from scripts.art import faces as f
from scripts.art.brush import IVORY, RED, box, disc, faint, line, oval, paired, placed, shape
from scripts.art.faces import BLACK, BRASS, FAIR, JADE, WARM

_ROBE = "currentColor"
_OLD_GOLD, _ORANGE, _KINGFISHER = "#c8922e", "#e8862c", "#2f93b8"
_PAINTED_EYES = paired(
    faint(0.55, shape("M47 47Q44 66 34 62Q28 52 31 42Z", f.ROUGE)),
    shape("M46 53Q40 46 33 48Q37 56 46 53Z", BLACK),
    disc(40, 50.5, 1, "#fff"),
)


def _gown(trim: str = BRASS) -> str:
    gown = shape("M41 70H59Q82 76 85 96L87 126Q87 132 81 132H19Q13 132 13 126L15 96Q18 76 41 70Z", _ROBE)
    waves = line("M18 126q5-8 11 0q5-8 10 0q5-8 11 0q5-8 11 0q5-8 10 0q5-8 11 0", trim, 2.4)
    return gown + waves + paired(shape("M50 72H39Q22 76 17 90Q24 97 30 90Q38 98 50 90Z", trim))


def _king() -> str:
    """An emperor, in a crown hung with beads."""
    return "".join(
        [
            _gown(),
            paired(line("M27 20Q17 44 20 72", RED, 3)),
            f.head(f.SQUARE, WARM),
            shape("M27 40L31-8H69L73 40Q50 32 27 40Z", BLACK),
            shape("M36 32L39-8H61L64 32Z", _ROBE),
            line("M17 20H83", _OLD_GOLD, 4),
            shape("M25 28Q50 20 75 28V40Q50 32 25 40Z", BRASS),
            disc(50, 29, 5, RED),
            shape("M22-22H78L87-9H13Z", BRASS),
            box(13, -10, 74, 5, 2, _OLD_GOLD),
            disc(50, -25, 6, RED),
            f'<path d="M17-1V13M28-1V13M39-1V13M50-1V13M61-1V13M72-1V13M83-1V13" stroke="{BRASS}" '
            'stroke-width="5" stroke-linecap="round" stroke-dasharray="0 6"/>',
            f.OPEN_EYES,
            paired(line("M45 45L34 41", BLACK, 3)),
            shape("M28 56Q36 64 50 60Q64 64 72 56Q74 84 50 99Q26 84 28 56Z", BLACK),
            line("M46 67q4 2 8 0", f.ROUGE, 2.4),
            line("M40 74l3 11M50 75V90M60 74l-3 11", "#5b5666", 1.2),
        ]
    )


def _queen() -> str:
    """In a phoenix crown of kingfisher blue, with pearls and tassels."""
    return "".join(
        [
            box(24, 36, 52, 46, 8, BLACK),
            _gown("#f6c9cf"),
            line("M42 74L50 85 58 74", "#fff", 4),
            paired(
                line("M50 10V-20M44 10L33-14M38 14L21-1", _OLD_GOLD, 2),
                disc(33, -14, 6, _ROBE),
                disc(20, 0, 6, _ROBE),
            ),
            disc(50, -22, 7, _ROBE),
            shape("M17 40C6-14 94-14 83 40Z", _KINGFISHER),
            paired(
                line("M45 2h0M35 5h0M27 12h0M22 21h0M21 31h0", "#fff", 6),
                line("M48 22Q36 8 30 24", BRASS, 3.5),
            ),
            f.head(f.OVAL, ("#fff1e6", FAIR[1])),
            _PAINTED_EYES,
            paired(
                shape("M50 22Q24 22 26 50L31 66Q29 46 35 38Q40 41 43 35Q47 39 50 37Z", BLACK),
                line("M45 45Q39 41 34 42", BLACK, 1.3),
                line("M38 32h0", "#fff", 3.5),
                line("M19 40V60", BRASS, 2),
                shape("M19 56L23 78H15Z", RED),
                f.flower(25, 42, "#ee8fa2"),
            ),
            shape("M50 4L57 17 50 28 43 17Z", BRASS),
            disc(50, 17, 3.5, RED),
            disc(50, 32, 2.5, RED),
            shape("M45 65Q48 61 50 63Q52 61 55 65Q50 71 45 65Z", "#d02f2a"),
        ]
    )


def _plumes(colour: str) -> str:
    plume = "M45 18C46-24 26-44 16-20Q13-8 18 2"
    bars = f'<path d="{plume}" fill="none" stroke="{BLACK}" stroke-width="4" stroke-dasharray="2 6"/>'
    return paired(line(plume, colour, 4.5), bars)


def _jack() -> str:
    """A young general, with pheasant plumes and pennants."""
    return "".join(
        [
            paired(shape("M14 36L34 66 13 70Z", JADE), line("M14 34L30 84", _OLD_GOLD, 2)),
            _plumes(_OLD_GOLD),
            _gown("#dfe6ea"),
            line("M40 75Q50 84 60 75", BRASS, 5),
            f.head(f.OVAL, FAIR),
            _PAINTED_EYES,
            shape("M25 56C14 0 86 0 75 56L70 40Q58 38 50 32Q42 38 30 40Z", _ROBE),
            paired(
                line("M27 54L29 39Q42 37 50 31", BRASS, 3.5),
                disc(32, 20, 5.5, "#dfe6ea"),
                line("M45 46L34 42", BLACK, 2.4),
            ),
            disc(50, 9, 8, RED),
            disc(50, 22, 5, BRASS),
            line("M45 65q5 3 10 0", f.LIP, 2.4),
        ]
    )


def _monkey_king() -> str:
    return "".join(
        [
            _plumes(_ORANGE),
            line("M82 30L72 110", RED, 5),
            line("M83 22L81 36", BRASS, 6.5),
            _gown(RED),
            paired(disc(24, 52, 8, "#c9822e"), disc(24, 52, 4.5, FAIR[0])),
            oval(50, 48, 26, 28, "#c9822e"),
            oval(50, 53, 21, 21, "#fff"),
            shape("M50 42C40 28 22 44 37 58L50 66 63 58C78 44 60 28 50 42Z", "#d9432f"),
            paired(oval(41, 49, 6, 5, BRASS), disc(41.5, 49, 3, BLACK), line("M48 59h0", BLACK, 2)),
            line("M41 65q9 8 18 0", BLACK, 2),
            shape("M34 24L36 8 44 14 50 2 56 14 64 8 66 24Z", BRASS),
            disc(50, 0, 6, RED),
            paired(line("M26 34Q36 26 46 29Q50 24 44 23", BRASS, 4)),
            line("M38 76Q50 86 62 76", JADE, 6),
        ]
    )


def _clown() -> str:
    """With the white patch and the winged hat of a comic official. All in ink, as a small joker is."""
    silver = "#c5ccd4"
    return "".join(
        [
            _gown(silver),
            f.head(f.BROAD, ("#e9dfd2", "#c4b6a4")),
            box(36, 44, 28, 16, 7, "#fff"),
            paired(line("M34 20L20 12", BLACK, 3), disc(21, 8, 8, BLACK), disc(21, 8, 4, silver)),
            box(35, -10, 30, 40, 14, BLACK),
            shape("M26 42C22 6 78 6 74 42Q50 32 26 42Z", "#444b5a"),
            box(45, 22, 10, 10, 2, silver),
            f.LAUGHING_EYES,
            f.GRIN,
            paired(line("M48 60Q40 64 35 59", BLACK, 2.2)),
            line("M50 73v7", BLACK, 3.5),
        ]
    )


def courts() -> dict[str, str]:
    """Placed on a card, clear of the edge that shows in a fan, each with a blank badge at (42, 69)."""
    figures = {"K": _king(), "Q": _queen(), "J": _jack(), "Rj": _monkey_king(), "Bj": _clown()}
    badge = disc(50, 109, 19, BRASS) + disc(50, 109, 17, IVORY)
    return {rank: placed(21.5, 24.3, figure, badge, scale=0.41) for rank, figure in figures.items()}
