"""Match what a player typed to a question. Whatever fits no cue is not understood, and never guessed."""

from collections.abc import Sequence

from games.registry import GAMES
from lobby.butler import subjects
from lobby.butler.answers import Question, Topic
from lobby.butler.words import cues, names, spelling


def understand(typed: str, *, topic: Topic | None = None, selected: Sequence[str] = ()) -> Question:
    """`topic` is that of a question that was tapped."""
    text = spelling.plain(typed)
    found, unnamed = names.finder().take(text)
    is_how_to = bool(cues.HOW_TO.search(text))
    # 牛牛 is both a game and its best bull.
    terms = [name for name in found if name in names.meanings() and not (is_how_to and name in names.games())]
    game_names = [name for name in found if name in names.games() and (name not in terms or len(found) > 1)]
    if len(terms) > 1:
        terms = [name for name in terms if name not in game_names]
    games = tuple(dict.fromkeys(game for name in game_names for game in names.games()[name]))
    exact = [game for game in games if names.spellings(GAMES[game].listing.name) & set(game_names)]
    is_plain = not cues.FILLER.sub("", unnamed)
    taught = subjects.asked(text)

    if topic:
        topics: tuple[Topic, ...] = (topic,)
    elif taught:
        topics = (_of_a_subject(text),)
    elif is_plain and terms and not _are_verbs(terms, text):
        topics = (Topic.TERM,)
    elif is_plain and not terms and (games or is_how_to):
        topics = (Topic.RULES,)
    else:
        topics = _topics(text) or ((Topic.TERM,) if is_plain and cues.SOME_TERM.search(text) else ())
    exact_game = exact[0] if len(exact) == 1 else None
    return Question(text, topics, games, exact_game, tuple(terms), tuple(selected), taught)


def _of_a_subject(text: str) -> Topic:
    if cues.TOPICS[Topic.STAFF].search(text):
        return Topic.STAFF
    return Topic.OTHERS if cues.SOMEBODY_ELSE.search(text) else Topic.SUBJECT


def _are_verbs(terms: Sequence[str], text: str) -> bool:
    """As in 可以碰吗 and "check in", which do not ask what a pung or a check is."""
    cued = (cues.TOPICS[topic].search(text) for topic in (Topic.MOVE, Topic.BALANCE))
    return any(found and all(term in found[0] and term != found[0] for term in terms) for found in cued)


def _topics(text: str) -> tuple[Topic, ...]:
    if cues.GREETING.search(text):
        return (Topic.GREETING,)
    fitting = [topic for topic, cue in cues.TOPICS.items() if cue.search(text)]
    if Topic.STAFF not in fitting:
        if cues.OTHERS.search(text):
            return (Topic.OTHERS,)
        if cues.BEYOND.search(text):
            return (Topic.HALL,) if Topic.HALL in fitting else ()
    outranked = {lower for topic in fitting for lower in cues.OUTRANKS.get(topic, ())}
    return tuple(topic for topic in fitting if topic not in outranked)
