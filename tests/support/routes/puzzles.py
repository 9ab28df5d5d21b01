"""Who may see and play puzzles."""

from games.puzzles.catalogue import KINDS
from lobby.puzzles.models import PuzzleAttempt
from tests.support.puzzles import answer_to
from tests.support.routes.rules import EVERYBODY, SIGNED_IN, Rule, leads_to, shows

_ONE = "puzzles/<slug:ladder>/<int:rung>/"
_FRESH = {"revision": 0}


def _stored(**facts):
    return lambda v: PuzzleAttempt.objects.filter(user=v.me, revision=1, **facts).exists()


RULES = {
    "GET puzzles/": Rule(EVERYBODY, shows("Daily puzzle")),
    "GET puzzles/daily/": Rule(EVERYBODY, leads_to("/puzzles/")),
    "GET puzzles/<slug:ladder>/": Rule(EVERYBODY, shows("First steps")),
    f"GET {_ONE}": Rule(EVERYBODY, shows('id="board"')),
    f"POST {_ONE}enter/": Rule(EVERYBODY, leads_to("/puzzles/mahjong/1/", lambda v: v.me.is_active)),
    "GET api/v1/puzzles/": Rule(EVERYBODY - {"banned"}, lambda v: v.json["daily"]),
    "GET api/v1/puzzles/<slug:ladder>/": Rule(EVERYBODY - {"banned"}, lambda v: v.json["puzzles"]),
    f"GET api/v1/{_ONE}": Rule(EVERYBODY - {"banned"}, lambda v: v.json["choices"]),
    f"POST api/v1/{_ONE}move/": Rule(
        SIGNED_IN,
        _stored(solved_at__isnull=False),
        _FRESH | {"action": answer_to(KINDS["mahjong"].puzzles[0])[0]},
    ),
    f"POST api/v1/{_ONE}hint/": Rule(SIGNED_IN, _stored(hints=1), _FRESH),
    f"POST api/v1/{_ONE}restart/": Rule(SIGNED_IN, _stored(), _FRESH),
    f"POST api/v1/{_ONE}give-up/": Rule(SIGNED_IN, _stored(given_up_at__isnull=False), _FRESH),
}
