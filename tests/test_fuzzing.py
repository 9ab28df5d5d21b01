"""Schemathesis against the API, signed in: no 500, and every reply is as the schema says."""

import hypothesis
import pytest
import schemathesis
from django.core.cache import cache
from django.core.wsgi import get_wsgi_application
from hypothesis import strategies
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import content_type_conformance, response_schema_conformance

from accounts import services
from games.tables.models import Participant
from games.tables.replays import history
from lobby.clubs import tables
from tests.support.clubs import ClubRig, registered
from tests.support.friends import make_friends
from tests.support.recharge import paid_order

EXAMPLES = 6
CHECKS = [not_a_server_error, content_type_conformance, response_schema_conformance]


@pytest.fixture
def world(drive, guest, client):
    """A player with a past, and the real ids that random ones would never hit."""
    ann, bao = guest(), guest()
    make_friends(ann, bao)
    for kind in ("match", "room"):
        table = drive(users=[ann, bao], kind=kind).deal()
        table.play_out()
    part = Participant.objects.filter(user=ann).earliest("pk")
    client.force_login(bao)
    room = client.post("/api/v1/rooms/", {"game": "holdem"}, "application/json").json()
    rig = ClubRig(guest, owner=registered(ann))
    member, preset = rig.add(bao), rig.preset()
    return ann, {
        "club": rig.club.pk,
        "member": bao.pk,
        "applicant": rig.applicant().user_id,
        "preset": preset,
        "club_table": tables.open_empty(me=rig.owner, preset_id=preset),
        "club_card": str(rig.record({rig.owner: 1, member: -1})[0]),
        "player": bao.pk,
        "game": "mahjong2",
        "tier": "novice",
        "ladder": "xiangqi",
        "rung": 1,
        "grant": "check_in",
        "code": room["code"],
        "card": table.table.room.card_id(table.id),
        "number": paid_order(ann).number,
        "hands": str(part.hand_id),
        "shared": history.share(part=part),
    }


def with_real_ids(case, known):
    known = known | {"key": known["shared" if "/shared/" in case.path else "hands"]}
    for part in (case.path_parameters, case.body):
        if isinstance(part, dict):
            part.update({name: known[name] for name in known.keys() & part.keys()})
    return case


def undoes_the_world(operation):
    return (
        "/deletion/" in operation.path,
        operation.method.upper() == "DELETE" or "/blocks/" in operation.path,
    )


def fuzz(operation, user, known):
    """Returns the statuses that it met."""
    statuses = set()
    cases = [operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode]

    @hypothesis.seed(1)
    @hypothesis.settings(
        max_examples=EXAMPLES,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(strategies.one_of(cases), strategies.booleans())
    def ask(case, blind):
        # An earlier request may have ended the token, or used up a limit.
        cache.clear()
        headers = {
            "Authorization": f"Bearer {services.issue_token(user=user)}",
            "Accept-Encoding": "identity",
        }
        reply = (case if blind else with_real_ids(case, known)).call(headers=headers)
        statuses.add(reply.status_code)
        case.validate_response(reply, checks=CHECKS)

    ask()
    return statuses


@pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume asynchronous iterators")
@pytest.mark.slow
def test_no_request_gets_a_500_or_a_reply_outside_the_schema(world, sound_ledger):
    schema = schemathesis.openapi.from_wsgi("/api/v1/schema/", get_wsgi_application())
    operations = sorted((each.ok() for each in schema.get_all_operations()), key=undoes_the_world)
    met, failures = {}, []
    for operation in operations:
        try:
            met[operation.label] = fuzz(operation, *world)
        except BaseExceptionGroup as failure:
            failures.append(failure)
    if failures:
        raise BaseExceptionGroup("the API broke its contract", failures)
    succeeded = [label for label, statuses in met.items() if min(statuses) < 300]
    assert len(succeeded) > len(operations) / 2, "most routes must be reached, not only refused"
