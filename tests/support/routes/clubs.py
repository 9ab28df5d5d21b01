"""Who may use each route of a club. Besides the usual five people, these are tried by `World.club_people`."""

from lobby.clubs import access, results
from lobby.clubs.models import Club, ClubPreset, ClubTable, Membership, Result, Season, Separation
from tests.support.routes.rules import OWNER, REGISTERED, SIGNED_IN, Rule, refused_with, shows
from tests.support.routes.world import CLUB_SECRETS

ORGANISERS = OWNER | {"organiser"}
MEMBERS = ORGANISERS | {"member"}
ANYBODY = SIGNED_IN | MEMBERS | {"applicant", "removed"}

_PRESET = {"name": "Long", "game": "niuniu", "hands": 8}
_SEASON = {"name": "Spring", "starts_on": "2027-03-01"}
_AMENDMENT = {"version": "{club_version}", "reason": "A slip"}


def inside(who, worked, send=None, **more):
    """Those who are let in may see what only the club sees."""
    return Rule(who, worked, send or {}, reveals=CLUB_SECRETS, **more)


def has(model, **fields):
    """Some row has these values, whose strings may hold placeholders."""

    def check(v):
        filled = {
            key: each.format(**v.words) if isinstance(each, str) else each for key, each in fields.items()
        }
        return model.objects.filter(**filled).exists()

    return check


def lacks(model, **fields):
    return lambda v: not has(model, **fields)(v)


def status_of(v):
    return Membership.objects.get(club=v.words["club"], user=v.me).status


def _listed_clubs(v):
    return len(v.json["results"]) == (v.who in MEMBERS | {"applicant"})


def _joined(v):
    return v.json["status"] == status_of(v) == ("member" if v.who in MEMBERS else "waiting")


def _at_the_clubs_table(v):
    return v.table.id == v.json["table"] == v.words["club_table"]


def strike_out(world, user):
    card, me = world.facts["club_card"], access.member(world.owner, world.facts["club"])
    results.strike(me=me, card_id=card, version=world.facts["club_version"], reason="A trial")


_NAME = "{club_note}"
_WITHIN = {
    "GET ": inside(MEMBERS, shows("{club_notice}", "{club_code}")),
    "PATCH ": inside(ORGANISERS, has(Club, notice="Tonight"), {"notice": "Tonight"}),
    "DELETE ": inside(OWNER, lacks(Club, closed_at=None)),
    "POST code/": inside(ORGANISERS, lacks(Club, code="{club_code}")),
    "DELETE membership/": Rule(
        MEMBERS - OWNER | {"applicant"},
        lambda v: status_of(v) == "gone",
        refused=refused_with(409, "is_owner"),
    ),
    "GET members/": inside(MEMBERS, shows(_NAME)),
    "DELETE members/<int:member>/": inside(ORGANISERS, has(Membership, user="{regular}", status="gone")),
    "PUT members/<int:member>/note/": inside(ORGANISERS, has(Membership, note="老李"), {"note": "老李"}),
    "PUT members/<int:member>/role/": inside(
        OWNER, has(Membership, user="{regular}", role="organiser"), {"role": "organiser"}
    ),
    "GET applicants/": inside(ORGANISERS, shows("It is Old Zhao")),
    "POST applicants/<int:applicant>/approve/": inside(ORGANISERS, lacks(Membership, status="waiting")),
    "GET separations/": inside(ORGANISERS, shows(_NAME)),
    "PUT separations/<int:first>/<int:second>/": inside(
        ORGANISERS, has(Separation), prepare=lambda world, user: Separation.objects.all().delete()
    ),
    "DELETE separations/<int:first>/<int:second>/": inside(ORGANISERS, lacks(Separation)),
    "GET presets/": inside(MEMBERS, shows("{club_preset_name}")),
    "POST presets/": inside(ORGANISERS, has(ClubPreset, name="Long"), _PRESET),
    "PUT presets/<int:preset>/": inside(
        ORGANISERS, has(ClubPreset, pk="{club_preset}", name="Long"), _PRESET
    ),
    "DELETE presets/<int:preset>/": inside(ORGANISERS, lacks(ClubPreset)),
    "POST presets/<int:preset>/sit/": inside(MEMBERS, _at_the_clubs_table),
    "POST presets/<int:preset>/tables/": inside(ORGANISERS, has(ClubTable, number=2)),
    "GET hall/": inside(MEMBERS, shows("{club_table}", _NAME)),
    "DELETE tables/<uuid:club_table>/": inside(ORGANISERS, lacks(ClubTable)),
    "POST tables/<uuid:club_table>/sit/": inside(MEMBERS, _at_the_clubs_table),
    "GET score-cards/": inside(MEMBERS, shows("{club_card}", _NAME)),
    "GET score-cards/<uuid:club_card>/": inside(MEMBERS, shows("{club_card}", _NAME)),
    "POST score-cards/<uuid:club_card>/strike/": inside(ORGANISERS, has(Result, is_struck=True), _AMENDMENT),
    "POST score-cards/<uuid:club_card>/restore/": inside(
        ORGANISERS, has(Result, is_struck=False), _AMENDMENT | {"version": 2}, prepare=strike_out
    ),
    "POST score-cards/<uuid:club_card>/correct/": inside(
        ORGANISERS, lacks(Result, lines__won=True), _AMENDMENT | {"winners": []}
    ),
    "GET corrections/": inside(MEMBERS, shows("{club_reason}", _NAME)),
    "GET seasons/": inside(MEMBERS, shows("Winter")),
    "POST seasons/": inside(ORGANISERS, has(Season, name="Spring"), _SEASON),
    "PUT seasons/<int:season>/": inside(ORGANISERS, lacks(Season, name="Winter"), _SEASON),
    "DELETE seasons/<int:season>/": inside(ORGANISERS, lacks(Season)),
    "GET standings/": inside(MEMBERS, shows(_NAME)),
    "GET attendance/": inside(MEMBERS, shows(_NAME)),
    "GET standings/csv/": inside(MEMBERS, shows(_NAME)),
    "GET attendance/csv/": inside(MEMBERS, shows(_NAME)),
    "GET score-cards/csv/": inside(MEMBERS, shows("{club_card}", _NAME)),
}
RULES = {
    "GET api/v1/clubs/": Rule(ANYBODY, _listed_clubs),
    "POST api/v1/clubs/": Rule(REGISTERED | {"organiser"}, has(Club, name="Mine"), {"name": "Mine"}),
    "GET api/v1/clubs/join/": Rule(ANYBODY, shows("{club_name}"), {"code": "{club_code}"}),
    "POST api/v1/clubs/join/": Rule(ANYBODY, _joined, {"code": "{club_code}"}),
} | {key.replace(" ", " api/v1/clubs/<int:club>/"): rule for key, rule in _WITHIN.items()}
