"""Clean up what people type. Forms and services call this before they measure, compare or store a text."""

import unicodedata
from typing import Literal

import regex

MOST_READ = 2048
"""More than any field takes, so a text that is cut here still fails its field's own check."""

# The last are spaces in all but name: the blank Braille cell, a null note, and the like.
_UNSEEN = (
    r"\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{NChar}\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159\U00013441\U00013442"
)
_BLANK = rf"{_UNSEEN}\p{{Default_Ignorable_Code_Point}}\U00016fe4"
_DRAWN = rf"[^{_BLANK}\s]"
_MARK = r"[\p{M}\uff9e\uff9f]"
_JOINER = r"[\u200c\u200d\u034f\u180e]"
_SHAPING = [
    # A flag such as Scotland's is a black one and some tags.
    r"(?<=\U0001f3f4)[\U000e0030-\U000e0039\U000e0061-\U000e007a]{3,7}\U000e007f",
    rf"(?<={_DRAWN})\p{{Variation_Selector}}?{_JOINER}{{1,3}}(?={_DRAWN})",
    rf"(?<={_DRAWN})\p{{Variation_Selector}}",
    # At the end of a word, a joiner still changes a half consonant or an Arabic letter.
    rf"(?<={_DRAWN})(?<=[\p{{ccc=Virama}}\p{{Joining_Type=D}}])[\u200c\u200d]",
]

_BLANKS = regex.compile(f"[{_BLANK}]")
_IDLE_BLANKS = regex.compile(f"({'|'.join(_SHAPING)})|[{_BLANK}]")
# Variation selectors stay in a code, as they are in the stored hashes of rooms' passwords.
_NOT_OF_A_CODE = regex.compile(rf"[{_UNSEEN}\p{{Zs}}\p{{Pd}}]")
_STANDS_ALONE = regex.compile(rf"[^{_BLANK}\s\p{{M}}]")
# Unicode's own bound for safe text. Normalising sorts each run of marks, in quadratic time.
_PILE = regex.compile(rf"({_MARK}{{30}}){_MARK}+")


def folded(text: str) -> str:
    """For names and searches: full-width characters and letter case make no difference."""
    return narrow(text).casefold()


def narrow(text: str) -> str:
    """For what a program reads: no full-width forms, and nothing that is not drawn."""
    return _if_drawn(_BLANKS.sub("", _normal("NFKC", text)).strip())


def code(text: str) -> str:
    """A code as it is pasted or read aloud, with spaces and dashes."""
    return _if_drawn(_NOT_OF_A_CODE.sub("", _normal("NFKC", text)).casefold().strip())


def one_line(text: str) -> str:
    """For display: single spaces, and nothing unseen unless it shapes an emoji or a word.

    Empty if the text would draw nothing.
    """
    shown = _IDLE_BLANKS.sub(r"\1", " ".join(_normal("NFC", text).split()))
    return _if_drawn(" ".join(_normal("NFC", shown).split()))


def lines(text: str) -> str:
    """As `one_line`, but keeps the breaks between lines that are not empty."""
    return "\n".join(filter(None, map(one_line, text[:MOST_READ].splitlines())))


def _normal(form: Literal["NFC", "NFKC"], text: str) -> str:
    """One character may become eighteen, so the text is cut both before and after."""
    return unicodedata.normalize(form, _PILE.sub(r"\1", text[:MOST_READ]))[:MOST_READ]


def _if_drawn(text: str) -> str:
    return text if _STANDS_ALONE.search(text) else ""
