"""Playing cards, passing and showing the hand."""

from games.rules.cards import Card
from games.rules.climbing.common.ranks import in_order, ranks_of
from games.rules.climbing.doudizhu.kinds import Reading
from games.rules.climbing.doudizhu.patterns import readings
from games.rules.climbing.doudizhu.payloads import tell
from games.rules.climbing.doudizhu.state import DouDizhuState, Phase, Play
from games.rules.climbing.doudizhu.views import describe
from games.rules.contract import Illegal, Json, Step, gettext_noop
from games.rules.values import changed

NO_PLAY = gettext_noop("Those cards do not make a play.")


def show(hand: DouDizhuState) -> Step[DouDizhuState]:
    """明牌. The clock runs on, as the landlord has still to lead."""
    if not hand.may_show:
        raise Illegal("too_late", gettext_noop("The landlord may show the hand once, before leading."))
    event = tell({"type": "show", "seat": hand.active, "cards": list(hand.cards[hand.active])})
    return Step(changed(hand, shown=True), (event,))


def pass_turn(hand: DouDizhuState) -> Step[DouDizhuState]:
    if not hand.to_beat:
        raise Illegal("must_lead", gettext_noop("It is your lead, so you must play."))
    event = tell({"type": "pass", "seat": hand.active})
    return Step(changed(hand, passes=hand.passes + 1, clock=hand.clock + 1), (event,))


def play_cards(hand: DouDizhuState, action: Json) -> Step[DouDizhuState]:
    seat, cards = hand.active, action.get("cards")
    held = hand.cards[seat]
    if not isinstance(cards, list) or any(card not in held for card in cards) or len(set(cards)) < len(cards):
        raise Illegal("not_held", gettext_noop("You do not hold those cards."))
    play = _lay_out(seat, in_order(cards), _reading(hand, ranks_of(cards), action), hand.wild)
    kept = tuple([card for card in held if card not in cards])
    after = changed(
        hand,
        cards=(*hand.cards[:seat], kept, *hand.cards[seat + 1 :]),
        plays=(*hand.plays, play),
        bombs=(*hand.bombs, play.reading.kind) if play.reading.kind.power else hand.bombs,
        lead=hand.lead if hand.to_beat else len(hand.plays),
        passes=0,
        clock=hand.clock + 1,
    )
    played = tell({"type": "play", "seat": seat, **describe(play), "left": len(kept)})
    if len(kept) > hand.handicap(seat):
        return Step(after, (played,))
    ended = tell({"type": "out", "seat": seat, "hands": [list(each) for each in after.cards]})
    return Step(changed(after, phase=Phase.OVER), (played, ended))


def _reading(hand: DouDizhuState, ranks: str, action: Json) -> Reading:
    possible = [each for each in readings(ranks, hand.wild) if each.id == action.get("reading", each.id)]
    if not possible:
        raise Illegal("not_a_play", NO_PLAY)
    legal = [each for each in possible if not hand.to_beat or each.beats(hand.to_beat)]
    if not legal:
        raise Illegal("too_low", gettext_noop("That does not beat the last play."))
    if len(legal) > 1:
        raise Illegal("ambiguous", gettext_noop("Choose what the wild cards stand for."))
    return legal[0]


def _lay_out(seat: int, cards: tuple[Card, ...], reading: Reading, wild: str | None) -> Play:
    if not wild and not reading.kind.kickers:
        return Play(seat, cards, reading.body, reading)
    plain = [card for card in cards if card[0] != wild]
    wilds = [card for card in cards if card[0] == wild]

    def take(rank: str) -> Card:
        match = next((card for card in plain if card[0] == rank), None)
        return plain.pop(plain.index(match)) if match else wilds.pop()

    ranks = reading.body
    laid = [take(rank) for rank in ranks]
    while plain:
        kicker = plain[0][0] * reading.kind.width
        ranks += kicker
        laid += map(take, kicker)
    return Play(seat, (*laid, *wilds), ranks + ranks_of(wilds), reading)
