"""Bound and normalise the cards or tiles that somebody hands to a referee, before a game parses them."""

import unicodedata

LONGEST = 200
"""Room for any hand, with a comma and spaces after each card or tile."""


class TooLong(ValueError):
    pass


def bounded(value: object) -> str:
    """A text, or a list of texts as one; ValueError if it is anything else."""
    if isinstance(value, list):
        _check_length(value)
        if all(isinstance(item, str) for item in value):
            value = " ".join(value)
    if not isinstance(value, str):
        raise ValueError(value)
    _check_length(value)
    # One character may become eighteen.
    _check_length(text := unicodedata.normalize("NFKC", value))
    return text


def plain(text: str) -> str:
    """In narrow characters, and with nothing between the cards or tiles."""
    return "".join(unicodedata.normalize("NFKC", text).replace(",", " ").replace("、", " ").split())


def _check_length(value: str | list[object]) -> None:
    if len(value) > LONGEST:
        raise TooLong
