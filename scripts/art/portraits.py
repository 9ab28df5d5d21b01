"""The players' portraits, 100 by 100, under the values of `accounts.models.Avatar`."""

from scripts.art import faces as f
from scripts.art.brush import IVORY, RED, box, disc, faint, line, oval, paired, shape
from scripts.art.faces import BLACK, BRASS, BROWN, FAIR, GREY, JADE, TAN, WARM, WHITE

MINT, SKY, PEACH, STRAW, LILAC, ROSE = "#a9d6bd", "#a8cbe2", "#f3b48f", "#efd386", "#c5b5dd", "#f0b3b4"
NAVY, PINE, PLUM, TEAL = "#2c4c7c", "#226a52", "#7b3f6e", "#26808c"


def _women() -> dict[str, list[str]]:
    return {
        "rat": [
            STRAW,
            paired(disc(27, 24, 10, BLACK), line("M26 33Q33 31 36 23", RED, 3.5)),
            f.jacket(RED, BRASS),
            f.head(f.OVAL, FAIR),
            f.fringe(BLACK),
            f.LASHED_EYES,
            f.GRIN,
        ],
        "rabbit": [
            MINT,
            shape("M24 42H76Q77 66 81 84H19Q23 66 24 42Z", BLACK),
            f.robe("#e58497", IVORY, FAIR),
            f.head(f.OVAL, FAIR),
            f.swept(BLACK),
            f.brows(BLACK, 1.2),
            f.LASHED_EYES,
            f.LIPS,
            f.flower(70, 30, "#fbd3da", 1.2),
        ],
        "snake": [
            ROSE,
            disc(50, 16, 11, BLACK),
            line("M33 17L69 10", BRASS, 2.4),
            disc(70, 10, 3, RED),
            f.qipao(PINE, BRASS),
            f.head(f.OVAL, FAIR),
            f.parted(BLACK),
            f.brows(BLACK, 1.2),
            f.LASHED_EYES,
            f.LIPS,
            f.earrings(JADE),
        ],
        "goat": [
            "#8fb9d6",
            disc(50, 17, 10, "#d9d8d6"),
            line("M36 13L65 18", BROWN, 2.2),
            f.jacket(PLUM, "#e5c3dc"),
            f.head(f.BROAD, WARM),
            f.WRINKLES,
            f.parted(WHITE),
            f.brows(GREY, 1.3),
            f.LAUGHING_EYES,
            f.glasses("#b07c22"),
            f.SMILE,
            f.earrings(JADE),
        ],
        "rooster": [
            STRAW,
            f.scarf(TEAL, "#e2604a"),
            paired(disc(27, 58, 8, "#6e3528")),
            f.head(f.BROAD, WARM),
            f.curls("#6e3528"),
            f.brows(BROWN, 1.3),
            f.LASHED_EYES,
            f.GRIN,
            f.earrings(BRASS),
        ],
        "pig": [
            SKY,
            paired(line("M28 56Q22 66 26 74", BROWN, 9)),
            f.jacket("#e08a2e", IVORY),
            paired(line("M26 72h0M27 79h0M29 86h0", BROWN, 9), line("M26 83l5-1", RED, 2.5)),
            f.head(f.BROAD, WARM),
            f.parted(BROWN),
            shape("M25 38C26 10 74 10 75 38Q50 18 25 38Z", NAVY),
            line("M33 27h0M41 22h0M50 21h0M59 22h0M67 27h0", IVORY, 2.6),
            f.brows(BROWN, 1.3),
            f.LAUGHING_EYES,
            f.GRIN,
        ],
        "plum": [
            "#e9a178",
            f.qipao("#9c2a2e", BRASS),
            paired(disc(27, 56, 7, "#c9cad0")),
            f.head(f.OVAL, FAIR),
            f.WRINKLES,
            f.curls("#e4e4e6"),
            f.brows(GREY, 1.3),
            f.OPEN_EYES,
            f.LIPS,
            f.earrings("#fff"),
        ],
        "orchid": [
            LILAC,
            shape("M24 42H76Q81 68 70 71H30Q19 68 24 42Z", BLACK),
            f.shirt(NAVY, IVORY, WARM),
            f.head(f.OVAL, WARM),
            f.swept(BLACK),
            f.OPEN_EYES,
            f.glasses(RED, 4),
            f.LIPS,
        ],
        "lotus": [
            PEACH,
            shape("M60 20C84 4 92 40 82 66Q72 56 74 34Z", BROWN),
            f.shirt(TEAL, IVORY, FAIR),
            f.head(f.OVAL, FAIR),
            f.swept(BROWN),
            line("M64 19Q70 21 73 27", BRASS, 3.5),
            f.brows(BROWN, 1.2),
            f.LASHED_EYES,
            f.GRIN,
        ],
    }


def _men() -> dict[str, list[str]]:
    flat_cap = shape("M25 40C16 12 84 12 75 40Z", "#4d5f86") + shape(
        "M25 40Q50 26 75 40Q50 37 25 40Z", "#2f3c5a"
    )
    felt_hat = (
        shape("M29 33L33 13Q42 9 50 13Q58 9 67 13L71 33Z", IVORY)
        + box(30, 24, 40, 8, 0, BROWN)
        + shape("M15 32Q50 26 85 32Q82 39 50 38T15 32Z", "#eadcb8")
    )
    whiskers = shape("M28 52Q32 63 40 60Q50 57 60 60Q68 63 72 52C74 86 26 86 28 52Z", BLACK)
    return {
        "ox": [
            MINT,
            f.robe("#a8632c", IVORY, TAN),
            f.head(f.SQUARE, TAN),
            f.cropped(BLACK),
            f.brows(BLACK, 3),
            f.OPEN_EYES,
            f.GRIN,
        ],
        "tiger": [
            SKY,
            f.jacket("#d9622b", IVORY),
            f.head(f.OVAL, WARM),
            f.tousled(BLACK),
            f.brows(BLACK, 2.2),
            f.OPEN_EYES,
            f.GRIN,
        ],
        "dragon": [
            PEACH,
            f.jacket(NAVY, BRASS),
            f.head(f.SQUARE, WARM),
            f.combed(BLACK),
            f.brows(BLACK, 2.4),
            f.OPEN_EYES,
            f.SMILE,
            f.moustache(BLACK),
        ],
        "horse": [
            STRAW,
            f.scarf("#4b5563", RED),
            f.head(f.OVAL, FAIR),
            f.combed(BROWN),
            f.brows(BROWN, 1.8),
            f.OPEN_EYES,
            f.glasses(BLACK),
            f.SMILE,
        ],
        "monkey": [
            ROSE,
            f.shirt(PINE, IVORY, TAN),
            f.head(f.BROAD, TAN),
            f.WRINKLES,
            f.temples(GREY),
            flat_cap,
            f.brows("#55555c", 2.2),
            f.LAUGHING_EYES,
            f.GRIN,
        ],
        "dog": [
            "#7fbfb0",
            f.shirt("#7a4a32", IVORY, WARM),
            f.head(f.SQUARE, WARM),
            f.WRINKLES,
            f.temples(GREY),
            felt_hat,
            f.brows(GREY, 2.2),
            f.OPEN_EYES,
            f.SMILE,
            f.moustache(GREY),
        ],
        "pine": [
            "#d98f6c",
            f.robe(PINE, BRASS, WARM),
            f.head(f.BROAD, WARM),
            f.WRINKLES,
            f.temples(WHITE),
            faint(0.45, oval(42, 30, 6, 2.5, "#fff")),
            paired(shape("M46 44Q36 36 29 51Q37 44 46 46Z", "#fff")),
            f.LAUGHING_EYES,
            f.SMILE,
            f.long_beard("#fff"),
        ],
        "bamboo": [
            MINT,
            f.jacket("#51627a", "#c9d3de"),
            f.head(f.SQUARE, WARM),
            f.WRINKLES,
            f.combed("#7f828b"),
            f.brows("#62646c", 2),
            f.OPEN_EYES,
            f.glasses(BROWN, 3),
            f.SMILE,
        ],
        "maple": [
            LILAC,
            disc(50, 14, 8, BLACK),
            f.robe(RED, BLACK, TAN),
            f.head(f.BROAD, TAN),
            f.parted(BLACK),
            line("M44 20H56", BRASS, 3.5),
            whiskers,
            f.brows(BLACK, 3),
            f.OPEN_EYES,
            f.GRIN,
        ],
    }


def portraits() -> dict[str, str]:
    """Each is listed as the colour of its ground, and then its parts from back to front."""
    people = _women() | _men()
    return {name: disc(50, 50, 50, ground) + "".join(parts) for name, (ground, *parts) in people.items()}


def costumes() -> dict[str, str]:
    """To lay over any portrait."""
    return {"landlord": f.LANDLORD_COAT + f.LANDLORD_HAT, "farmer": f.FARMER_COAT + f.FARMER_HAT}
