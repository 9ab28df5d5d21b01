"""Who may have a guided hand, advice and a review."""

from tests.support.routes.rules import EVERYBODY, NOBODY, OWNER, Rule, leads_to, refused_with, shows


def _has_no_engine(v):
    return refused_with(409, "" if v.reply.request["REQUEST_METHOD"] == "HEAD" else "no_engine")(v)


RULES = {
    "POST games/<slug:game>/guided/": Rule(
        EVERYBODY, leads_to("/tables/", lambda v: v.table.terms.guided), {"leave": "{table}"}
    ),
    "GET hands/<uuid:key>/review/": Rule(OWNER, shows("Moves examined")),
    "GET api/v1/hands/<uuid:key>/review/": Rule(OWNER, lambda v: v.json["examined"] > 0),
    # The owner's hand is of a game with no engine. tests/lobby/coaching has one that has.
    "GET hands/<uuid:key>/evaluation/": Rule(OWNER, shows("no engine")),
    "GET api/v1/hands/<uuid:key>/evaluation/": Rule(NOBODY, refused=_has_no_engine),
    # Even the owner's table has other people at it. tests/lobby/coaching has one that does not.
    "GET api/v1/tables/<uuid:table_id>/advice/": Rule(NOBODY, send={"prompt": 1}),
}
