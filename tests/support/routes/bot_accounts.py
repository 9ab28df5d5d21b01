"""Who may use each route of an owner's bots, and of their ladder."""

from accounts import bots, unsaved
from accounts.models import User
from tests.support.routes.rules import (
    EVERYBODY,
    NOBODY,
    OWNER,
    REGISTERED,
    SIGNED_IN,
    Rule,
    leads_to,
    refused_with,
    shows,
    shows_the_owner,
)


def _made(visit):
    return bots.of(visit.me).last().nickname == "🤖Deep"


def _tokens(count):
    return lambda v: len(bots.tokens(User(pk=v.words["bot"]))) == count


def _gone(visit):
    return not bots.of(visit.me).exists()


def _not_waiting(visit):
    return visit.json == {"table": None, "waiting": False}


RULES = {
    "GET bots/": Rule(EVERYBODY, shows_the_owner("{bot_name}")),
    "POST bots/": Rule(REGISTERED, _made, {"nickname": "Deep"}, refused=refused_with(200, "Please register")),
    "GET bots/<int:bot_id>/": Rule(OWNER, shows("{bot_name}", "{bot_token_id}")),
    "POST bots/<int:bot_id>/": Rule(OWNER, _made, {"nickname": "Deep"}),
    "POST bots/<int:bot_id>/tokens/": Rule(OWNER, _tokens(2)),
    "GET bots/<int:bot_id>/new-token/": Rule(OWNER, shows("{bot_token}")),
    "POST bots/<int:bot_id>/new-token/": Rule(
        OWNER,
        leads_to("/bots/{bot}/", lambda v: not unsaved.read(v.me, unsaved.Kind.BOT_TOKEN, v.words["bot"])),
        {"saved": "{bot_secret}"},
    ),
    "POST bots/<int:bot_id>/tokens/<slug:token_id>/revoke/": Rule(OWNER, _tokens(0)),
    "GET bots/<int:bot_id>/delete/": Rule(OWNER, shows("{bot_name}")),
    "POST bots/<int:bot_id>/delete/": Rule(OWNER, _gone),
    "GET api/v1/bots/": Rule(SIGNED_IN, shows_the_owner("{bot_token_id}")),
    "POST api/v1/bots/": Rule(REGISTERED, _made, {"nickname": "Deep"}),
    "DELETE api/v1/bots/<int:bot_id>/": Rule(OWNER, _gone),
    "POST api/v1/bots/<int:bot_id>/tokens/": Rule(OWNER, _tokens(2)),
    "DELETE api/v1/bots/<int:bot_id>/tokens/<slug:token_id>/": Rule(OWNER, _tokens(0)),
    # The five are people. tests/lobby/bot_accounts/test_ladder.py has bots queue.
    "POST api/v1/ladder/": Rule(NOBODY, send={"game": "niuniu"}),
    "GET api/v1/ladder/": Rule(SIGNED_IN, _not_waiting),
    "DELETE api/v1/ladder/": Rule(SIGNED_IN, _not_waiting),
}
