"""Take the aids that a room has switched off out of what its viewers are sent. Bots still get everything."""

from games.rules.contract import Aid, Payload
from games.tables.engine.state import Table, Terms


def switched_off(terms: Terms) -> list[Aid]:
    return [aid for aid in Aid if not getattr(terms, aid)]


def view(table: Table, whole: Payload) -> Payload:
    for aid in switched_off(table.terms):
        whole = table.game.view_without(whole, aid)
    return whole


def choices(table: Table, whole: Payload) -> Payload:
    for aid in switched_off(table.terms):
        whole = table.game.choices_without(whole, aid)
    return whole
