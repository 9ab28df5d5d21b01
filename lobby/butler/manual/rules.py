"""Answers from the rules: what a term means, and how a game is played."""

from collections import defaultdict
from collections.abc import Iterable

from django.urls import reverse
from django.utils.translation import gettext as _

from games.registry import GAMES
from games.tables import offering
from games.tables.replays import history
from lobby.butler import offers
from lobby.butler.answers import Answer, Choice, Link, Part, Question, Topic
from lobby.butler.records import hands
from lobby.butler.scene import Scene
from lobby.butler.words import names
from lobby.catalogue.remarks import joined, say

MOST_TERMS = 3
_SAMPLES = 8


def term(question: Question, scene: Scene) -> Answer:
    if not question.terms:
        return _which_term(question, scene)
    meanings = [names.meanings()[name] for name in question.terms[:MOST_TERMS]]
    found = [each for of_name in meanings for each in of_name]
    # Beside 同花, 顺子 is Hold'em's.
    with_all = set(GAMES).intersection(*({game for game, _meaning in of_name} for of_name in meanings))
    likeliest = question.games or with_all & {scene.game} or with_all
    wanted = [(game, meaning) for game, meaning in found if game in likeliest]
    parts = []
    for game, meaning in wanted or found:
        listing = GAMES[game].listing
        lines = tuple(say(listing, remark) for remark in meaning.remarks)
        example = tuple(map(tuple, meaning.example))
        parts.append((game, Part(lines, _(meaning.name), example=example, pieces=listing.pieces)))
    elsewhere = [Part([_("That is not in the game that you named, but it is in others.")])]
    return Answer([*(elsewhere if question.games and not wanted else []), *merged(parts)])


def merged(parts: Iterable[tuple[str, Part]]) -> list[Part]:
    """Games that agree share one part, which names them."""
    games: dict[Part, dict[str, None]] = defaultdict(dict)
    for game, part in parts:
        games[part][game] = None
    return [part._replace(subtitle=joined(map(history.game_name, each))) for part, each in games.items()]


def _which_term(question: Question, scene: Scene) -> Answer:
    """Those of the hand in sight if there is one, and otherwise some of the game's."""
    game = next(iter(question.games), scene.game)
    offered = _in_hand(scene) if game == scene.game else []
    if not offered:
        glossaries = (
            [GAMES[game].listing.glossary] if game else [each.listing.glossary[:1] for each in GAMES.values()]
        )
        known = list(dict.fromkeys(meaning.name for glossary in glossaries for meaning in glossary))
        offered = known[:: max(len(known) // _SAMPLES, 1)][:_SAMPLES]
    choices = [Choice(_(name), Topic.TERM) for name in offered]
    links = [_rules_link(game)] if game else []
    return Answer([Part([_("Which one? Tap it, or type its name.")], links=links)], choices)


def _in_hand(scene: Scene) -> list[str]:
    part = scene.part or scene.last_part_here
    if not part or not part.hand.result or part.hand.result["void"]:
        return []
    listing = GAMES[part.hand.game].listing
    items = hands.steps(part)
    ids = [
        each
        for item in items
        for value in item.label.values.values()
        if isinstance(value, tuple)
        for each in value
    ]
    known = {meaning.name for meaning in listing.glossary}
    return [name for name in dict.fromkeys(listing.terms.get(each, each) for each in ids) if name in known]


def how_to_play(question: Question, scene: Scene) -> Answer:
    offered = offering.offered()
    game = question.exact_game
    if not game and scene.game and (scene.game in question.games or not question.games):
        game = scene.game
    if not game and len(question.games) == 1:
        game = question.games[0]
    if not game:
        choices = [offers.how_to_play(each) for each in question.games or offered]
        return Answer([Part([_("Which game?")])], choices)
    listing, bots = GAMES[game]
    links = [_rules_link(game)]
    if bots.coach and game in offered and not scene.is_table_page:
        links.append(Link(_("Play a guided hand"), reverse("guided", args=[game]), is_post=True))
    is_by_match = listing.game.staked_by_match
    leaving = (
        _("If you leave in mid-match: %(cost)s") if is_by_match else _("If you leave in mid-hand: %(cost)s")
    )
    lines = [_(listing.summary), leaving % {"cost": _(listing.fleeing_cost)}]
    return Answer([Part(lines, _(listing.name), example=[listing.cover], pieces=listing.pieces, links=links)])


def _rules_link(game: str) -> Link:
    return Link(_("Rules"), reverse("rules", args=[game]))
