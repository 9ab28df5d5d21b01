"""The parts of a person, from which portraits, court cards and doors are put together.

All fit one head on a ground of 100 by 100: its crown is at y = 25, its eyes at 51 and its chin at 73.
"""

from scripts.art.brush import IVORY, RED, box, disc, faint, line, oval, paired, placed, shape

BLACK, BROWN, GREY, WHITE = "#2a2630", "#5d3a2a", "#8f9198", "#f4f1ea"
BRASS, JADE, LIP, ROUGE = "#eebf55", "#3fa37c", "#a63a32", "#ee7f72"
FAIR, WARM, TAN = ("#fde0c6", "#ebb996"), ("#f7cfa6", "#dfa87c"), ("#e6b183", "#c98d5f")
"""A skin, and its shade."""

OVAL = "M28 46C28 18 72 18 72 46C72 63 61 73 50 73S28 63 28 46Z"
BROAD = "M28 46C28 18 72 18 72 46C76 66 64 75 50 75S24 66 28 46Z"
SQUARE = "M28 46C28 18 72 18 72 46V56C71 68 60 74 50 74S29 68 28 56Z"


def head(outline: str, skin: tuple[str, str]) -> str:
    light, shade = skin
    cheeks = faint(0.4, paired(oval(36, 59, 4.5, 3, ROUGE)))
    nose = line("M48 58q2 1.6 4 0", shade, 1.7)
    return paired(oval(27, 53, 4, 5.5, shade)) + shape(outline, light) + cheeks + nose


def neck(skin: tuple[str, str]) -> str:
    return shape("M42 66H58V78L50 88 42 78Z", skin[1])


def brows(colour: str, width: float = 1.6) -> str:
    return paired(line("M36 44q4-3 9-1", colour, width))


OPEN_EYES = paired(oval(40.5, 51, 2.6, 3.2, BLACK)) + line("M41.3 50h0M60.3 50h0", "#fff", 1.8)
LASHED_EYES = OPEN_EYES + paired(line("M36 48l3 1.5", BLACK, 1.4))
LAUGHING_EYES = paired(line("M36 52q4.5-5 9 0", BLACK, 2))
WRINKLES = faint(0.3, paired(line("M33 52l-2 2M41 60q-2 2-2 5", BROWN, 1)), line("M43 37q7-2 14 0", BROWN, 1))

SMILE = line("M44 64q6 5 12 0", LIP, 1.9)
LIPS = shape("M44 63q6 2 12 0q-2 5-6 5t-6-5", "#cc4a45")
GRIN = shape("M43 62H57Q56 70 50 70T43 62", LIP) + shape("M44 62H56L55 65H45Z", "#fff")


def glasses(colour: str, radius: float = 7) -> str:
    """Round at the full radius, and squarer below it."""
    lens = f'<rect x="33" y="45" width="14" height="13" rx="{radius:g}"/><path d="M47 50h3M33 50l-5-2"/>'
    return f'<g fill="#fff" fill-opacity=".2" stroke="{colour}" stroke-width="1.6">{paired(lens)}</g>'


def earrings(colour: str) -> str:
    return paired(disc(26.5, 61, 2.6, colour))


def moustache(colour: str) -> str:
    return paired(shape("M50 60Q42 58 38 66Q46 66 50 62Z", colour))


def long_beard(colour: str) -> str:
    return shape("M40 66Q50 73 60 66Q62 82 50 94Q38 82 40 66Z", colour) + moustache(colour)


def flower(x: float, y: float, colour: str, scale: float = 1) -> str:
    return placed(
        x, y, line("M0-4h0M4-1h0M2 3h0M-2 3h0M-4-1h0", colour, 5.5), disc(0, 0, 2, BRASS), scale=scale
    )


def parted(colour: str) -> str:
    return shape("M27 52C19 12 81 12 73 52Q69 38 50 30Q31 38 27 52Z", colour)


def swept(colour: str) -> str:
    return shape("M27 53C17 10 83 10 73 53Q70 40 61 32Q50 42 31 42Z", colour)


def fringe(colour: str) -> str:
    return shape("M27 54C17 10 83 10 73 54L68 41Q62 41 59 40L58 35 56 40Q42 40 32 41Z", colour)


def combed(colour: str) -> str:
    hair = shape(
        "M28 52C20 36 25 24 33 23C42 12 66 15 70 26Q78 32 72 52L68 37Q50 39 38 31Q31 38 28 52Z", colour
    )
    return hair + faint(0.25, line("M42 24q12-3 22 4", "#fff", 2))


def cropped(colour: str) -> str:
    return shape("M28 51L26 32Q28 19 50 19T74 32L72 51 68 35Q50 30 32 35Z", colour)


def tousled(colour: str) -> str:
    return shape(
        "M28 52Q20 34 28 26L25 21 35 20Q42 13 54 16L60 12 62 18Q80 24 72 52"
        "L68 38 62 34 60 39 50 33 46 39 38 34 32 39Z",
        colour,
    )


def temples(colour: str) -> str:
    return paired(shape("M28 53Q20 40 32 30Q33 42 28 53Z", colour))


def curls(colour: str) -> str:
    return paired(line("M26 45h0M26 35h0M33 27h0M44 23h0M42 28h0", colour, 15))


def shoulders(colour: str) -> str:
    """They end on the portrait's rim, so that it needs no clipping."""
    return shape("M17 87.5Q22 77 41 74H59Q78 77 83 87.5A50 50 0 0 1 17 87.5Z", colour)


def jacket(colour: str, trim: str) -> str:
    """With a standing collar and knotted buttons."""
    collar = paired(shape("M40 69L50 75V82Q42 81 38 76Z", trim))
    return shoulders(colour) + collar + line("M50 82V99M44 87H56M44 94H56", trim, 2)


def qipao(colour: str, trim: str) -> str:
    collar = paired(shape("M41 69L50 75Q48 82 39 77Z", trim))
    return (
        shoulders(colour) + collar + line("M50 78Q54 87 70 88M58 88l3-5", trim, 2) + flower(33, 88, trim, 0.7)
    )


def robe(colour: str, trim: str, skin: tuple[str, str]) -> str:
    """Its left lapel lies over the right."""
    return shoulders(colour) + neck(skin) + line("M40 75L50 87M60 75Q54 88 40 96", trim, 4.5)


def shirt(colour: str, collar: str, skin: tuple[str, str]) -> str:
    opening = shape("M40 74H60L50 98Z", collar)
    return shoulders(colour) + opening + neck(skin) + paired(shape("M41 72L50 84 42 87 36 76Z", collar))


def scarf(colour: str, wool: str) -> str:
    return shoulders(colour) + line("M38 75Q50 84 62 75M59 80L61 94", wool, 9)


LANDLORD_COAT = (
    shoulders("#a82a22")
    + paired(
        shape("M34 70Q38 77 50 78V85Q35 85 30 76Z", IVORY),
        disc(31, 88, 4.5, BRASS),
        box(29.5, 86.5, 3, 3, 0, "#a82a22"),
    )
    + line("M50 85V99M45 90H55M45 96H55", BRASS, 2)
)
LANDLORD_HAT = (
    paired(
        line("M28 30L14 25", "#a82a22", 3),
        disc(11, 24, 8.5, BRASS),
        disc(11, 24, 6, "#d99a2b"),
        box(9, 22, 4, 4, 0, "#a82a22"),
    )
    + disc(50, 6, 5, BRASS)
    + shape("M25 36C22 0 78 0 75 36Z", RED)
    + line("M50 10V28M46 10Q36 16 36 30M54 10Q64 16 64 30", "#8a2019", 1.4)
    + shape("M23 31Q50 22 77 31L76 41Q50 33 24 41Z", BRASS)
    + oval(50, 31, 6.5, 7, "#fff0bd")
    + oval(50, 31, 4.5, 5, "#1f8a62")
)
FARMER_COAT = (
    shoulders("#3d6591")
    + line("M36 75Q50 86 64 75", IVORY, 7)
    + paired(shape("M50 82Q38 88 41 95Q49 93 50 82Z", IVORY))
    + disc(50, 82, 4, "#e2d5bb")
)
FARMER_HAT = (
    shape("M5 35Q50 48 95 35L50 20Z", "#a97a2e")
    + shape("M4 34Q32 20 50 3Q68 20 96 34Q50 42 4 34Z", "#ecc873")
    + paired(line("M49 6Q38 24 22 35M50 6Q46 24 40 37", "#c99b45", 1.2))
    + line("M33 19Q50 24 67 19", RED, 2.6)
)
