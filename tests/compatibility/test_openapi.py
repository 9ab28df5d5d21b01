import copy
import json

import pytest

from bowang.server import schema
from tests.compatibility import openapi
from tests.compatibility.releases import RELEASES, load


@pytest.mark.parametrize("release", RELEASES)
def test_every_route_takes_and_gives_all_that_it_did(release):
    today = json.loads(json.dumps(schema.document()))
    assert list(openapi.breaks(load(release, "openapi.json"), today)) == []


def breaks_after(edit):
    recorded = load("0.1.0", "openapi.json")
    edit(today := copy.deepcopy(recorded), today["components"]["schemas"])
    return list(openapi.breaks(recorded, today))


def field(shapes, path):
    shape, name = path.split(".")
    return shapes[shape]["properties"][name]


def test_additions_and_widenings_pass():
    def edit(document, shapes):
        document["paths"]["/api/v1/new/"] = document["paths"]["/api/v1/wallet/"]
        shapes["WalletBalance"]["properties"]["owed"] = {"type": "integer"}
        shapes["WalletBalance"]["required"].append("owed")
        shapes["TierChoiceRequest"]["properties"]["note"] = {"type": "string"}
        shapes["TierChoiceRequest"]["required"].remove("tier")
        field(shapes, "TierChoiceRequest.game")["minLength"] = 0
        field(shapes, "OwnAccount.avatar")["enum"].append("cat")

    assert breaks_after(edit) == []


@pytest.mark.parametrize(
    ("complaint", "edit"),
    [
        ("DELETE /api/v1/match/ is gone", lambda d, s: d["paths"]["/api/v1/match/"].pop("delete")),
        ("no longer answers 201", lambda d, s: d["paths"]["/api/v1/guests/"]["post"]["responses"].pop("201")),
        ("fewer credentials", lambda d, s: d["paths"]["/api/v1/wallet/"]["get"]["security"].pop()),
        ("cursor is gone", lambda d, s: d["paths"]["/api/v1/hands/"]["get"]["parameters"].pop(0)),
        ("held is gone", lambda d, s: s["WalletBalance"]["properties"].pop("held")),
        ("may lack ['held']", lambda d, s: s["WalletBalance"]["required"].remove("held")),
        ("base has another type", lambda d, s: field(s, "GameTier.base").update(type="string")),
        ("may now be null", lambda d, s: field(s, "RoomSeat.table").update(nullable=True)),
        ("now requires ['seats']", lambda d, s: s["RoomChoiceRequest"]["required"].append("seats")),
        ("no longer be null", lambda d, s: field(s, "RoomChoiceRequest.seats").pop("nullable")),
        ("narrower maxLength", lambda d, s: field(s, "TierChoiceRequest.game").update(maxLength=3)),
        ("has lost ['ox']", lambda d, s: field(s, "PatchedAccountChangeRequest.avatar")["enum"].remove("ox")),
        ("another default", lambda d, s: field(s, "RoomChoiceRequest.spectators").update(default=False)),
    ],
)
def test_removals_and_narrowings_fail(complaint, edit):
    assert complaint in "\n".join(breaks_after(edit))
