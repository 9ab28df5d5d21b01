"""What the climbing games share as games: a card counter and hints, which a room may switch off."""

from games.rules.contract import Aid, Game, Payload, State


class ClimbingGame(Game[State]):
    aids = (Aid.COUNTER, Aid.HINTS)

    def view_without(self, view: Payload, aid: Aid) -> Payload:
        return {**view, "unseen": {}} if aid is Aid.COUNTER else view

    def choices_without(self, choices: Payload, aid: Aid) -> Payload:
        """`readings` stay: they say what is legal, and name no cards."""
        return {**choices, "hints": []} if aid is Aid.HINTS and "hints" in choices else choices
