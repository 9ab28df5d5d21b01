"""Translate what a game's rules or its coach say, for coaching and the butler."""

from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.rules.explaining import Remark
from games.rules.listing import Listing


def say(listed: Listing, remark: Remark) -> str:
    def named(terms: tuple[str, ...]) -> str:
        return joined(_(listed.terms[term]) if term in listed.terms else term for term in terms)

    values = {name: named(each) if isinstance(each, tuple) else each for name, each in remark.values.items()}
    return _(remark.text) % values if values else _(remark.text)


def say_all(listed: Listing, sentences: Iterable[Remark]) -> str:
    return " ".join(say(listed, each) for each in sentences)


def joined(names: Iterable[str]) -> str:
    return pgettext("between the items of a list", ", ").join(names)
