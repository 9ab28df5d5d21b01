"""Who may export hands, and import a record for study."""

from tests.support.routes.rules import EVERYBODY, OWNER, SIGNED_IN, Rule, leads_to, shows, shows_the_owner

_RECORD = {"text": "1. C2.5 H8+7"}
_LINK = {"record": "{record}"}

RULES = {
    "GET history/download/": Rule(SIGNED_IN, shows_the_owner("{hand}")),
    "GET study/": Rule(EVERYBODY, shows("Import a record")),
    "POST study/": Rule(EVERYBODY, leads_to("/study/replay/?record="), _RECORD),
    "GET study/replay/": Rule(EVERYBODY, shows('"steps"', "h2e2"), _LINK),
    "GET study/download/": Rule(EVERYBODY, shows("1. H2-E2"), _LINK | {"as": "pgn"}),
    "GET api/v1/hands/download/": Rule(SIGNED_IN, shows_the_owner("{hand}")),
    "GET api/v1/hands/<uuid:key>/download/": Rule(OWNER, shows("{hand}", '"script"')),
    "GET api/v1/shared/<slug:key>/download/": Rule(
        EVERYBODY - {"banned"}, shows("{hand}", '"script"'), reveals=("owner", "hand")
    ),
    "POST api/v1/study/": Rule(
        EVERYBODY - {"banned"}, lambda v: v.json["moves"] == ["h2e2", "h9g7"], _RECORD
    ),
}
