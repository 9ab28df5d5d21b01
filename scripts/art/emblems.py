"""Avatars, the logo and the bean, 100 by 100."""

from scripts.art.brush import IVORY, RED, Brush, line

ZODIAC = {
    "rat": "鼠", "ox": "牛", "tiger": "虎", "rabbit": "兔", "dragon": "龍", "snake": "蛇",
    "horse": "馬", "goat": "羊", "monkey": "猴", "rooster": "雞", "dog": "狗", "pig": "豬",
}  # fmt: skip
SEALS = ("#a8432f", "#2f6690", "#a9741c", "#6d548f", "#2e7d62", "#8c4a5e")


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
