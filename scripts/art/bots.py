"""The bots' portraits, 100 by 100. None is a person, and each has a brass rim."""

from scripts.art.brush import IVORY, RED, box, disc, faint, line, oval, paired, placed, shape
from scripts.art.faces import (
    BLACK,
    BRASS,
    BROWN,
    GRIN,
    JADE,
    LASHED_EYES,
    LAUGHING_EYES,
    OPEN_EYES,
    ROUGE,
    SMILE,
    glasses,
    moustache,
    shoulders,
)

_CHEEKS = faint(0.6, paired(oval(33, 59, 4.5, 3, ROUGE)))
_MUZZLE = paired(line("M50 59q0 6-6 4", BLACK, 1.5))
_SCARLET, _ORANGE = "#d9432f", "#f09a3e"


def teapot() -> str:
    clay, dark = "#c9764a", "#9c5232"
    return "".join(
        [
            line("M74 44C94 38 92 68 74 70", dark, 6),
            shape("M28 72Q12 68 12 50L7 42Q21 40 22 52L28 54Z", dark),
            box(35, 78, 30, 8, 3, dark),
            oval(50, 57, 30, 26, clay),
            shape("M32 36Q50 16 68 36Q50 41 32 36Z", dark),
            disc(50, 22, 5, BRASS),
            faint(0.7, line("M17 35q-4-4 1-8t2-7", IVORY, 2.5)),
            paired(line("M35 45q5-3 9-1", IVORY, 2.6)),
            LAUGHING_EYES,
            _CHEEKS,
            GRIN,
            moustache(IVORY),
        ]
    )


def _cat() -> str:
    return "".join(
        [
            shoulders(_ORANGE),
            oval(50, 88, 13, 11, IVORY),
            line("M35 76Q50 86 65 76", RED, 5),
            disc(50, 86, 5, BRASS),
            paired(
                shape("M22 46Q19 26 25 16Q37 19 45 30Z", _ORANGE), shape("M26 36L27 23 37 31Z", "#f8c5b8")
            ),
            oval(50, 52, 31, 26, _ORANGE),
            shape("M50 44Q56 58 76 62Q68 78 50 78T24 62Q44 58 50 44Z", IVORY),
            line("M50 29v8M43 30l1 6M57 30l-1 6", "#c46a22", 2.6),
            LASHED_EYES,
            shape("M46 57h8l-4 4Z", "#d9626a"),
            _MUZZLE,
            paired(line("M31 61l-16-2M31 65l-15 4", IVORY, 1.3)),
        ]
    )


def _crane() -> str:
    return "".join(
        [
            shoulders("#fff"),
            paired(line("M26 86q8 0 13 7", "#b9c6cf", 2)),
            shape("M40 60H60Q57 74 62 82L50 92 38 82Q43 74 40 60Z", BLACK),
            oval(50, 45, 23, 24, "#fff"),
            shape("M36 26Q50 14 64 26Q60 36 50 36T36 26Z", _SCARLET),
            paired(shape("M27 44Q28 62 44 68L46 61Q32 58 27 44Z", BLACK)),
            placed(0, -4, LASHED_EYES, _CHEEKS),
            shape("M44 54Q50 48 56 54L50 80Z", BRASS),
            shape("M50 51Q54 51 56 54L50 80Z", "#d69b2f"),
        ]
    )


def _abacus() -> str:
    beads = line("M28 26h4M41 26h4M55 26h4M68 26h4M28 73h4M41 78h4M55 73h4M68 78h4", RED, 6)
    return "".join(
        [
            box(17, 17, 66, 68, 8, "#9c6234"),
            box(22, 22, 56, 58, 4, "#f6e3b4"),
            line("M30 23V36M43 23V36M57 23V36M70 23V36M30 69V79M43 69V79M57 69V79M70 69V79", BROWN, 1.4),
            line("M22 35H78M22 68H78", "#9c6234", 3),
            beads,
            placed(0, -4, OPEN_EYES, glasses(BROWN), _CHEEKS, SMILE),
            paired(line("M19 27V19H27M19 75V83H27", BRASS, 3)),
        ]
    )


def panda() -> str:
    patch = (
        placed(38, 51, oval(0, 0, 7, 9, BLACK), turn=30)
        + disc(39.5, 50, 3, "#fff")
        + disc(40, 50, 1.8, BLACK)
    )
    return "".join(
        [
            paired(disc(27, 28, 10, BLACK)),
            oval(50, 52, 30, 27, "#fff"),
            paired(patch),
            oval(50, 59, 4.5, 3, BLACK),
            placed(0, 2, _MUZZLE),
            placed(0, 4, _CHEEKS),
        ]
    )


def _lantern() -> str:
    return "".join(
        [
            line("M50 6V22M44 82v10M50 82v13M56 82v10", BRASS, 3),
            oval(50, 51, 34, 28, _SCARLET),
            oval(50, 52, 23, 26, "#f47c4d"),
            oval(50, 55, 17, 18, "#fcae6c"),
            paired(line("M37 26C16 38 16 64 37 76", BRASS, 1.2)),
            box(35, 19, 30, 8, 3, BRASS),
            box(35, 75, 30, 8, 3, BRASS),
            placed(0, -2, LASHED_EYES, GRIN),
        ]
    )


def _bun() -> str:
    return "".join(
        [
            faint(0.7, paired(line("M27 30q-4-4 0-8t1-6", IVORY, 2.5))),
            shape(
                "M44 25Q42 17 47 19Q50 14 53 19Q58 17 56 25C86 36 90 76 62 78H38C10 76 14 36 44 25Z",
                "#fffaf0",
            ),
            line("M46 27Q38 32 35 39M50 28V38M54 27Q62 32 65 39", "#e2cfae", 2),
            OPEN_EYES,
            _CHEEKS,
            placed(0, -3, GRIN),
            shape("M15 72Q50 80 85 72L82 84Q50 100 18 84Z", "#dcae62"),
            line("M18 79Q50 90 82 79", "#a97a2e", 2),
        ]
    )


def _goldfish() -> str:
    return "".join(
        [
            paired(
                shape("M50 40Q28 30 30 12Q46 12 50 28Z", "#fbc98c"),
                shape("M30 58Q12 56 10 70Q20 82 34 70Z", "#fbc98c"),
            ),
            oval(50, 56, 27, 27, "#f2762e"),
            oval(50, 69, 18, 13, "#fde3bd"),
            line("M41 37q4 4 9 0q4 4 9 0", "#fbc98c", 1.8),
            paired(
                disc(32, 50, 11, "#f2762e"),
                disc(33, 50, 7.5, "#fff"),
                disc(35, 50, 4.2, BLACK),
                disc(36, 48, 1.4, "#fff"),
            ),
            oval(50, 65, 5.5, 4.5, _SCARLET),
            oval(50, 65, 2.4, 2, "#7c2018"),
            faint(0.6, disc(80, 32, 4, "#fff"), disc(75, 22, 2.5, "#fff")),
        ]
    )


def _lion() -> str:
    """Of the lion dance."""
    return "".join(
        [
            paired(line("M43 21h0M30 25h0M21 36h0M17 50h0M20 64h0M29 76h0M43 83h0", IVORY, 17)),
            oval(50, 52, 30, 29, _SCARLET),
            shape("M44 30L50 12 56 30Z", BRASS),
            disc(50, 32, 6, BRASS),
            disc(50, 32, 3.5, JADE),
            paired(
                disc(37, 48, 9, BRASS),
                disc(37, 48, 6.5, "#fff"),
                disc(38, 48, 4, BLACK),
                line("M26 42Q34 32 44 40", IVORY, 5),
            ),
            shape("M31 63H69Q66 79 50 79T31 63Z", "#6b1a16"),
            oval(50, 75, 8, 3.5, ROUGE),
            box(38, 63, 24, 6, 2, "#fff"),
            paired(line("M50 61Q38 66 29 60", BRASS, 4.5)),
            oval(50, 57, 6, 4, JADE),
        ]
    )


def _tangerine() -> str:
    return "".join(
        [
            oval(50, 57, 33, 29, "#f08a24"),
            oval(48, 54, 30, 25, "#f9a63a"),
            faint(0.6, line("M26 48q2-7 9-11", "#fff", 3)),
            line("M50 31V21", BROWN, 3.5),
            shape("M51 27Q58 10 77 18Q70 33 51 27Z", "#6cc07a"),
            shape("M49 28Q42 16 30 22Q36 32 49 28Z", JADE),
            placed(0, 1, LAUGHING_EYES, _CHEEKS),
            GRIN,
        ]
    )


def bots() -> dict[str, str]:
    """Under the avatars of `games.tables.cast`."""
    teal, navy, plum = "#2b6f73", "#2f4a78", "#68446f"
    cast = {
        "teapot": (teal, teapot()),
        "cat": (navy, _cat()),
        "crane": ("#4f8db3", _crane()),
        "abacus": (plum, _abacus()),
        "panda": ("#5c9c5a", shoulders(BLACK) + oval(50, 90, 15, 10, "#fff") + panda()),
        "lantern": ("#27345c", _lantern()),
        "bun": ("#b5503a", _bun()),
        "goldfish": ("#267f9c", _goldfish()),
        "lion": (plum, _lion()),
        "tangerine": (teal, _tangerine()),
    }
    rim = f'<circle cx="50" cy="50" r="48.5" fill="none" stroke="{BRASS}" stroke-width="3"/>'
    return {name: disc(50, 50, 49, ground) + figure + rim for name, (ground, figure) in cast.items()}
