"""Draw the pitch of Mandarin's tones, which Kokoro mostly gets wrong, for scripts/voice/speaking.py."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

# On the usual scale, from 1 at the bottom of the voice to 5 at the top, at even steps through the syllable.
CONTOURS = {
    "1": (4.6, 4.7, 4.7, 4.7, 4.7),
    "2": (2.6, 2.4, 2.5, 3.5, 4.7),
    "3": (2.6, 2.2, 1.4, 1.0, 1.1),
    "4": (4.8, 5.2, 5.0, 3.8, 2.4),
    "5": (3.0, 2.8, 2.4, 2.0, 1.8),
}
BEFORE_A_PAUSE = CONTOURS | {"3": (2.5, 1.8, 1.0, 1.0, 2.6), "4": (4.8, 5.2, 4.4, 2.6, 1.0)}
DECLINE = 0.4
"""From the first syllable to the last, as a speaker's breath runs down."""


class Syllable(NamedTuple):
    tone: str
    start: int
    stop: int
    ends_clause: bool


def pitch(syllables: Sequence[Syllable], length: int, low: float, high: float) -> NDArray[np.float64]:
    """In hertz, at each step. The voice glides from one syllable to the next."""
    steps: list[float] = []
    levels: list[float] = []
    for place, (tone, start, stop, ends_clause) in enumerate(syllables):
        # Of two third tones, the first rises.
        rises = tone == "3" and not ends_clause and syllables[place + 1].tone == "3"
        contour = (BEFORE_A_PAUSE if ends_clause else CONTOURS)["2" if rises else tone]
        steps.extend(np.linspace(start + 2, stop - 1, len(contour)))
        levels.extend(level - DECLINE * place / len(syllables) for level in contour)
    hertz: NDArray[np.float64] = low * (high / low) ** ((np.interp(range(length), steps, levels) - 1) / 4)
    return hertz
