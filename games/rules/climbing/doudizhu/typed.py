"""Parse the cards in a question to the butler as a play of Dou Dizhu."""

from collections.abc import Sequence

from games.rules.cards import DECK, JOKERS, Card
from games.rules.climbing.common.ranks import holds, pick, ranks_of
from games.rules.climbing.common.typed import comparing, naming, not_in_deck, passing, runs, to_beat
from games.rules.climbing.doudizhu.game import DouDizhu
from games.rules.climbing.doudizhu.patterns import LONGEST_PLAY, readings
from games.rules.contract import gettext_noop as _
from games.rules.explaining import Attempt, Query, Remark


def read(game: DouDizhu, query: Query) -> Attempt | None:
    view, typed = query.view or {}, runs(query.text)
    selected = [face for face in query.selected if face in DECK + JOKERS]
    if not typed and not selected:
        return passing(query.text)
    ranks, wild = typed[0] if typed else ranks_of(selected), view.get("wild")
    cards: Sequence[Card] = selected
    if typed:
        held = view["players"][query.seat]["cards"] if view else []
        # Bare ranks are no cards, so the rules answer that they are not held.
        cards = pick(held, ranks) if holds(ranks_of(held), ranks) else list(ranks)
    action = {"type": "play", "cards": list(cards)}
    if not holds(ranks_of(game.deck), ranks):
        return Attempt(action, [not_in_deck(ranks)])

    found = readings(ranks, wild) if len(ranks) <= LONGEST_PLAY else []
    remarks = [naming(ranks, [each.kind.id for each in found])]
    if len(typed) > 1 and found and (others := readings(typed[1], wild)):
        wins, loses = found[0].beats(others[0]), others[0].beats(found[0])
        remarks.append(naming(typed[1], [each.kind.id for each in others]))
        remarks.append(comparing(ranks, typed[1], wins=wins, loses=loses))
    elif view.get("to_beat"):
        remarks.append(to_beat(view["to_beat"]))
    if game.has_wilds and not wild:
        remarks.append(Remark(_("That is if none of them is wild.")))
    return Attempt(action, remarks)
