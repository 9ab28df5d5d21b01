"""The furnishings of the climbing games' table and the pictures of its big moments, each 100 by 100."""

from scripts.art.brush import BLUE, INK, IVORY, RED, box, disc, faint, line, oval, paired, placed, shape

_GOLD, _LIGHT_GOLD, _DARK_GOLD = "#e2bb69", "#ffe9a8", "#a9742f"
_FLAME, _DARK_RED, _WOOD, _WATER, _PETAL = "#ff8a3c", "#8c2617", "#7a4a26", "#8fd3d0", "#ffc4d0"


def _ring(count: int, *parts: str) -> str:
    """Copies turned about the origin."""
    return "".join(placed(0, 0, *parts, turn=360 * index / count) for index in range(count))


def _star(points: int, outer: float, inner: float, colour: str) -> str:
    half = round(3.3 * inner / points)
    spike = shape(f"M-{half} -{inner}L0 -{outer} {half} -{inner} 0 0Z", colour)
    return _ring(points, spike) + disc(0, 0, inner + 1, colour)


def _lattice() -> str:
    """A window's fretwork, which tiles."""
    fret = (
        "M30 30H70V70H30ZM50 0V30M50 70V100M0 50H30M70 50H100M0 18H18V0M82 0V18H100M100 82H82V100M18 100V82H0"
    )
    return faint(0.09, line(fret, _GOLD, 4))


def _medallion() -> str:
    """Cloud scrolls about a coin, woven into the felt."""
    scroll = line("M0-44C-5-38-15-41-14-33C-13-27-5-28-7-33M0-44C5-38 15-41 14-33C13-27 5-28 7-33", _GOLD, 1)
    circles = "".join(f'<circle r="{radius}" fill="none" stroke="{_GOLD}"/>' for radius in (48, 22, 19))
    return faint(0.13, placed(50, 50, circles, _ring(6, scroll), line("M-7-7H7V7H-7Z", _GOLD, 1)))


def _clock() -> str:
    """An alarm clock with a blank face."""
    bell = placed(24, 19, shape("M-17 5C-17-16 17-16 17 5Z", _GOLD), disc(0, -12, 3.5, _GOLD), turn=-36)
    sides = paired(bell, line("M28 86L20 96", _DARK_GOLD, 7))
    return sides + disc(50, 55, 42, _DARK_GOLD) + disc(50, 54, 41, _GOLD)


def _siren() -> str:
    rays = paired(line("M6 46L16 49M19 16L27 25", _LIGHT_GOLD, 6)) + line("M50 4V15", _LIGHT_GOLD, 6)
    dome = shape("M24 80V54C24 18 76 18 76 54V80Z", "#f0432e") + line("M36 58Q35 42 45 38", IVORY, 6)
    return rays + dome + box(16, 78, 68, 15, 5, _GOLD)


def _junk() -> str:
    """A fair wind (顺风), for a chain (顺子)."""
    sail = shape("M0 0Q22-2 30 12Q38 34 34 54H-4Q4 26 0 0Z", RED)
    battens = line("M1 12L30 13M1 25L34 27M0 39L35 41", _GOLD, 1.4) + line("M8-7V62", _WOOD, 2.4)
    return (
        placed(9, 33, sail, battens, scale=0.62)
        + placed(38, 12, sail, battens, shape("M8-8L-6-4 8-1Z", _GOLD))
        + shape("M4 62L22 71H74L97 61Q90 86 70 88H24Q8 82 4 62Z", _DARK_GOLD)
        + line("M7 66L22 74H74L94 65", _GOLD, 3)
        + disc(80, 77, 3, IVORY)
        + disc(81, 77, 1.5, INK)
        + line("M3 88q8 7 16 0q8 7 16 0q8 7 16 0q8 7 16 0q8 7 16 0q7 6 14 0", _WATER, 5)
    )


def _carp() -> str:
    """A pair of fish, for a chain of pairs."""

    def fish(colour: str, fins: str) -> str:
        return (
            shape("M-22 0Q-34-18-46-14Q-38 0-46 14Q-34 18-22 0ZM-4-12Q0-26 16-14ZM2 12Q0 24 16 13Z", fins)
            + shape("M-28 0Q0-22 26-13Q40-7 42 0Q38 12 18 15Q-4 17-28 0Z", colour)
            + line("M20-11Q14 0 20 11M6-8Q1-4 6 0Q1 4 6 8M-6-5Q-11 0-6 5", fins, 1.8)
            + disc(30, -3, 3.6, IVORY)
            + disc(31, -3, 2, INK)
        )

    return placed(54, 28, fish("#e8502f", _LIGHT_GOLD), turn=-10) + placed(
        48, 70, fish(_GOLD, _FLAME), turn=-10
    )


def _plane() -> str:
    return (
        shape("M46 46L34 22H45L66 46Z", _DARK_GOLD)
        + shape("M6 50L2 28H12L26 46Z", _GOLD)
        + oval(62, 42, 12, 9, _WATER)
        + shape("M4 46Q50 40 82 42Q92 44 92 53Q92 63 80 64Q40 66 4 52Z", RED)
        + shape("M14 55Q50 60 91 58Q88 64 80 64Q44 66 14 55Z", _DARK_RED)
        + line("M20 49H82", IVORY, 2)
        + shape("M44 54L26 82H41L70 54Z", _GOLD)
        + disc(45, 66, 4.5, RED)
        + faint(0.7, oval(95, 53, 2.6, 22, IVORY))
        + disc(94, 53, 4, _GOLD)
    )


def _plate() -> str:
    """Riveted steel, for two trios in a row (钢板)."""
    rivets = paired(*(disc(17, y, 3.5, "#55667a") + disc(16.5, y - 1, 2.4, IVORY) for y in (29, 50, 71)))
    steel = box(6, 22, 88, 64, 8, "#55667a") + box(6, 18, 88, 64, 8, "#a9b8c6")
    return steel + faint(0.5, shape("M46 18H64L40 82H22ZM69 18H75L51 82H45Z", IVORY)) + rivets


def _bomb() -> str:
    return (
        line("M64 28Q72 10 84 16", _GOLD, 4)
        + placed(62, 31, box(-10, -8, 20, 14, 3, _DARK_GOLD), turn=32)
        + disc(44, 61, 35, _GOLD)
        + disc(44, 61, 33, INK)
        + faint(0.6, line("M21 56Q24 41 38 37", IVORY, 5))
        + placed(86, 15, _star(6, 14, 5, _FLAME), disc(0, 0, 4, _LIGHT_GOLD))
    )


def _blast() -> str:
    tongues = _star(9, 49, 26, RED), placed(0, 0, _star(9, 39, 20, _FLAME), turn=20)
    return placed(50, 50, *tongues, _star(9, 26, 13, _LIGHT_GOLD))


def _rocket() -> str:
    return (
        shape("M39 66Q36 82 50 100Q64 82 61 66Z", _FLAME)
        + shape("M44 66Q43 78 50 88Q57 78 56 66Z", _LIGHT_GOLD)
        + paired(shape("M38 42Q22 54 24 74L40 64Z", RED))
        + shape("M50 1Q72 24 62 67H38Q28 24 50 1Z", IVORY)
        + shape("M50 1Q60 11 63 23H37Q40 11 50 1Z", RED)
        + box(37, 61, 26, 7, 2, _GOLD)
        + disc(50, 38, 8, _GOLD)
        + disc(50, 38, 5.5, BLUE)
    )


def _crown() -> str:
    half = paired(
        shape("M50.5 18L34 50 10 30 20 80H50.5Z", _GOLD), disc(10, 28, 6, IVORY), disc(31, 66, 4, BLUE)
    )
    return half + disc(50, 16, 7, IVORY) + oval(50, 60, 7, 10, RED) + box(17, 77, 66, 11, 4, _DARK_GOLD)


def _blossom() -> str:
    return _ring(5, disc(0, -7, 5.6, _PETAL)) + disc(0, 0, 4.6, "#e8688a") + disc(0, 0, 2, _LIGHT_GOLD)


def _spring() -> str:
    """A bough of peach blossom."""
    bough = line(
        "M3 88Q30 78 46 56T92 22M30 74Q22 54 26 36M52 50Q68 62 86 62M62 38Q54 26 56 14", _DARK_GOLD, 4
    )
    leaf = shape("M0 0Q8-10 18-4Q10 6 0 0Z", "#7cc576")
    leaves = "".join(
        placed(x, y, leaf, turn=turn) for x, y, turn in [(32, 76, 30), (74, 30, 40), (24, 58, 200)]
    )
    flowers = [(26, 34, 1.1), (48, 56, 1.3), (56, 15, 0.9), (85, 22, 1.1), (82, 63, 1), (14, 80, 0.7)]
    blossoms = "".join(placed(x, y, '<use href="#b"/>', scale=scale) for x, y, scale in flowers)
    return f'<defs><g id="b">{_blossom()}</g></defs>{bough}{leaves}{blossoms}'


def _fan() -> str:
    """Five ribs with one flower, for a straight flush."""
    leaf = shape("M0 0L-14-56Q0-64 14-56Z", RED) + line("M0 0L-14-56Q0-64 14-56Z", _GOLD, 1.6)
    rib = f'<defs><g id="r">{leaf}{placed(0, -46, _blossom(), scale=0.65)}</g></defs>'
    ribs = (placed(0, 0, '<use href="#r"/>', turn=turn) for turn in (-56, -28, 0, 28, 56))
    return rib + placed(50, 76, *ribs, disc(0, 0, 6, _GOLD), line("M0 4V22", _GOLD, 4), scale=0.86)


def _ingot() -> str:
    hull = shape("M4 38Q26 54 50 54T96 38Q90 82 50 82T4 38Z", _GOLD) + line(
        "M22 60Q30 72 44 73", _LIGHT_GOLD, 4
    )
    return oval(50, 46, 42, 12, _DARK_GOLD) + oval(50, 44, 21, 22, _LIGHT_GOLD) + hull


def _medal() -> str:
    ribbons = paired(shape("M34 56L20 94 34 89 42 99 52 62Z", RED))
    return ribbons + placed(
        50, 40, _star(12, 39, 29, _GOLD), disc(0, 0, 23, RED), _star(5, 19, 7, _LIGHT_GOLD)
    )


def _lock() -> str:
    body = box(16, 42, 68, 52, 10, _DARK_GOLD) + box(16, 40, 68, 49, 10, _GOLD)
    return (
        line("M31 44V30C31 4 69 4 69 30V44", "#a9b8c6", 9)
        + body
        + disc(50, 60, 7, INK)
        + line("M50 62V76", INK, 6)
    )


def moments() -> dict[str, str]:
    return {
        "lattice": _lattice(),
        "medallion": _medallion(),
        "clock": _clock(),
        "siren": _siren(),
        "junk": _junk(),
        "carp": _carp(),
        "plane": _plane(),
        "plate": _plate(),
        "bomb": _bomb(),
        "blast": _blast(),
        "rocket": _rocket(),
        "crown": _crown(),
        "spring": _spring(),
        "fan": _fan(),
        "ingot": _ingot(),
        "medal": _medal(),
        "lock": _lock(),
    }
