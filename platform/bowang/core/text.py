"""Reading what people type."""

import unicodedata

_INVISIBLE = {"Cc", "Cf", "Cs", "Co"}
_EMOJI_JOINER = "\u200d"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def folded(text: str) -> str:
    """For names and codes: full-width characters and letter case make no difference."""
    return _visible(unicodedata.normalize("NFKC", text)).casefold().strip()


def code(text: str) -> str:
    """A code as it is pasted or read aloud, with spaces and dashes."""
    return "".join(each for each in folded(text) if unicodedata.category(each) not in ("Zs", "Pd"))


def one_line(text: str) -> str:
    """For display: single spaces, and nothing that hides or reorders the text around it."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return _visible(spaced, keep=_EMOJI_JOINER).strip(" " + _EMOJI_JOINER)


def _visible(text: str, keep: str = "") -> str:
    return "".join(
        each
        for each in text
        if each in keep or not (unicodedata.category(each) in _INVISIBLE or each in _BLANK_LETTERS)
    )
