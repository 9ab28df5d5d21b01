"""Answer why a move is refused. The rules are pure, so trying a move on them changes nothing."""

from django.utils.translation import gettext as _

from games.registry import GAMES
from games.rules.contract import Illegal, Move
from games.rules.explaining import Query
from games.tables.engine import aids
from games.tables.engine.state import Table
from lobby.butler.answers import Answer, Part, Question
from lobby.butler.manual import rules
from lobby.butler.scene import Scene
from lobby.catalogue.remarks import say


def why_not(question: Question, scene: Scene) -> Answer:
    table = scene.table
    seat = table.seat_of(scene.user.pk) if table and scene.user else None
    is_about_it = table and (
        table.terms.game in question.games if question.games else scene.game in (None, table.terms.game)
    )
    if (
        table
        and seat is not None
        and is_about_it
        and table.hand
        and table.is_playing(seat)
        and not table.hand.outdated
    ):
        return Answer([Part(_in_play(question, table, seat))], is_live=True)

    parts = []
    for game in question.games or ([scene.game] if scene.game else GAMES):
        listing = GAMES[game].listing
        if listing.reader and (attempt := listing.reader(Query(question.text))) and attempt.remarks:
            parts.append((game, Part(tuple(say(listing, remark) for remark in attempt.remarks))))
    hint = _("Ask me in the middle of a hand, with your cards selected, or type them, such as 33344.")
    return Answer(rules.merged(parts) or [Part([hint])])


def _in_play(question: Question, table: Table, seat: int) -> list[str]:
    """From the seat's own view and prompt. The hidden state gives only what a real try would be told."""
    hand, listing = table.hand, GAMES[table.terms.game].listing
    assert hand
    asked = hand.asked.get(seat)
    view = aids.view(table, table.game.view(hand.state, seat))
    choices = aids.choices(table, asked.prompt.choices) if asked else None
    query = Query(question.text, question.selected, view, seat, choices)
    attempt = listing.reader(query) if listing.reader else None
    if not attempt:
        verdict = _("Select your cards first, or name the move, and ask me again.")
    elif not asked:
        verdict = _("The table is not waiting for a move of yours just now.")
    else:
        try:
            table.game.act(hand.state, Move(seat, attempt.action))
        except Illegal as illegal:
            verdict = _(illegal.message)
        else:
            verdict = _("The rules allow that now.")
    lines = [verdict, *(say(listing, remark) for remark in attempt.remarks)] if attempt else [verdict]
    if table.seats[seat].autoplay:
        lines.append(_("Autoplay is playing for you. Cancel it to play yourself."))
    return lines
