"""Who may use each page of a club. `clubs` has the rules of its API."""

from accounts.models import User
from lobby.clubs.models import Club, ClubPreset, ClubTable, Membership, Result, Season, Separation
from tests.support.clubs import registered
from tests.support.routes.clubs import ANYBODY, MEMBERS, ORGANISERS, has, lacks, status_of, strike_out
from tests.support.routes.rules import EVERYBODY, OWNER, REGISTERED, Rule, leads_to, shows, turned_away
from tests.support.routes.world import CLUB_SECRETS

_VISITORS = ANYBODY | EVERYBODY
_FOUNDERS = REGISTERED | {"organiser"}
_HOME = "/clubs/{club}/"
_NAME = "{club_note}"
_AMENDMENT = {"version": "{club_version}", "reason": "A slip"}
_SEASON = {"name": "Spring", "starts_on": "2027-03-01"}
# The owner has agreed to give up their room. tests/lobby/seats/test_moving.py tries without.
_LEAVING = {"leave": "{table}"}


def _sent_to(path):
    return lambda v: v.location == path.format(**v.words)


def _kept_out(v):
    """An applicant is led back to their wait, and a member without the role to the club's hall."""
    if v.who == "applicant":
        return _sent_to(_HOME + "waiting/")(v) or turned_away(v)
    return _sent_to(_HOME)(v) if v.who in MEMBERS else turned_away(v)


def _inside(who, worked, send=None, **more):
    return Rule(who, worked, send or {}, _kept_out, CLUB_SECRETS, **more)


def _form(route, who, shown, effect, send=None, **more):
    return {
        f"GET {route}": _inside(who, shows(shown), **more),
        f"POST {route}": _inside(who, effect, send, **more),
    }


def _invited(v):
    if v.who in MEMBERS | {"applicant"}:
        return _sent_to(_HOME if v.who in MEMBERS else _HOME + "waiting/")(v)
    return shows("{club_name}", "Ask to join")(v)


def _applied(v):
    return leads_to(_HOME)(v) and status_of(v) == ("member" if v.who in MEMBERS else "waiting")


def _listed(v):
    return v.reply.status_code == 200 and (v.words["club_name"] in v.text) == (
        v.who in MEMBERS | {"applicant"}
    )


def _to_register(v):
    return v.location == "/account/register/?next=%2Fclubs%2Fnew%2F"


def _not_waiting(v):
    return _sent_to(_HOME if v.who in MEMBERS else "/clubs/")(v) or (v.who not in MEMBERS and turned_away(v))


def _stays_the_owner(v):
    return (v.reply.status_code == 200 and status_of(v) == "member") if v.who == "owner" else turned_away(v)


def _promote(world, _user):
    Membership.objects.filter(user=world.facts["regular"]).update(role="organiser")


def _part_nobody(_world, _user):
    Separation.objects.all().delete()


_seated = leads_to("/tables/{club_table}/", lambda v: v.table.id == v.words["club_table"])
_MEMBER, _CARD = "members/<int:member>/", "score-cards/<uuid:club_card>/"
_WITHIN = {
    "GET ": _inside(MEMBERS, shows("{club_notice}", "{club_preset_name}", _NAME)),
    "GET hall/": _inside(MEMBERS, shows("{club_notice}", "{club_preset_name}", _NAME)),
    "GET invite/": _inside(MEMBERS, shows("/c/{club_code}/")),
    "GET waiting/": Rule(frozenset({"applicant"}), shows("{club_name}", "Waiting"), refused=_not_waiting),
    "GET leave/": Rule(MEMBERS | {"applicant"}, shows("Cancel")),
    "POST leave/": Rule(
        MEMBERS - OWNER | {"applicant"}, lambda v: status_of(v) == "gone", refused=_stays_the_owner
    ),
    # Tables and presets
    "POST presets/<int:preset>/sit/": _inside(MEMBERS, _seated, _LEAVING),
    "POST tables/<uuid:club_table>/seats/<int:seat>/": _inside(MEMBERS, _seated, _LEAVING),
    "POST presets/<int:preset>/tables/": _inside(ORGANISERS, has(ClubTable, number=2)),
    **_form("tables/<uuid:club_table>/dissolve/", ORGANISERS, _NAME, lacks(ClubTable)),
    "GET presets/new/": _inside(ORGANISERS, shows("presets/new/guandan/")),
    **_form(
        "presets/new/<slug:game>/", ORGANISERS, "Niu Niu", has(ClubPreset, name="Long"), {"name": "Long"}
    ),
    **_form(
        "presets/<int:preset>/",
        ORGANISERS,
        "{club_preset_name}",
        has(ClubPreset, pk="{club_preset}", name="Long"),
        {"name": "Long"},
    ),
    **_form("presets/<int:preset>/delete/", ORGANISERS, "{club_preset_name}", lacks(ClubPreset)),
    # People
    "GET members/": _inside(MEMBERS, shows(_NAME)),
    **_form(_MEMBER, ORGANISERS, _NAME, has(Membership, note="老李"), {"note": "老李"}),
    **_form(f"{_MEMBER}remove/", ORGANISERS, _NAME, has(Membership, user="{regular}", status="gone")),
    **_form(f"{_MEMBER}promote/", OWNER, _NAME, has(Membership, user="{regular}", role="organiser")),
    **_form(
        f"{_MEMBER}demote/", OWNER, _NAME, has(Membership, user="{regular}", role="member"), prepare=_promote
    ),
    **_form(
        f"{_MEMBER}hand-over/",
        OWNER,
        _NAME,
        has(Membership, user="{regular}", role="owner"),
        prepare=lambda world, _user: registered(User.objects.get(pk=world.facts["regular"])),
    ),
    **_form(
        "applicants/",
        ORGANISERS,
        "It is Old Zhao",
        has(Membership, user="{applicant}", status="member", note="老赵"),
        {"approve": "{applicant}", "player": "{applicant}", "note": "老赵"},
    ),
    **_form(
        "applicants/<int:applicant>/turn-down/",
        ORGANISERS,
        "Turn down",
        has(Membership, user="{applicant}", status="gone"),
    ),
    "GET apart/": _inside(ORGANISERS, shows(_NAME, "/end/")),
    "POST apart/": _inside(
        ORGANISERS,
        has(Separation),
        {"first_id": "{regular}", "second_id": "{other_regular}"},
        prepare=_part_nobody,
    ),
    "POST apart/<int:first>/<int:second>/end/": _inside(ORGANISERS, lacks(Separation)),
    # The club itself
    "GET manage/": _inside(ORGANISERS, shows("{club_preset_name}", "Winter")),
    **_form("notice/", ORGANISERS, "{club_notice}", has(Club, notice="Tonight"), {"notice": "Tonight"}),
    **_form("settings/", ORGANISERS, "open_cards", has(Club, name="Mine", approval=False), {"name": "Mine"}),
    **_form("code/", ORGANISERS, "stop working", lacks(Club, code="{club_code}")),
    **_form("dissolve/", OWNER, "cannot be undone", lacks(Club, closed_at=None), {"understood": "on"}),
    # Results
    "GET score-cards/": _inside(MEMBERS, shows("{club_card}", _NAME)),
    f"GET {_CARD}": _inside(MEMBERS, shows("{club_reason}", _NAME)),
    **_form(f"{_CARD}strike/", ORGANISERS, _NAME, has(Result, is_struck=True), _AMENDMENT),
    **_form(
        f"{_CARD}restore/",
        ORGANISERS,
        _NAME,
        has(Result, is_struck=False),
        _AMENDMENT | {"version": 2},
        prepare=strike_out,
    ),
    **_form(
        f"{_CARD}correct/",
        ORGANISERS,
        _NAME,
        has(Result, lines__points=-5),
        _AMENDMENT | {"points-0": "5", "points-1": "－５"},
    ),
    "GET log/": _inside(MEMBERS, shows("{club_reason}", _NAME)),
    "GET standings/": _inside(MEMBERS, shows(_NAME), {"season": "all"}),
    "GET attendance/": _inside(MEMBERS, shows(_NAME)),
    "GET standings/csv/": _inside(MEMBERS, shows(_NAME)),
    "GET attendance/csv/": _inside(MEMBERS, shows(_NAME)),
    "GET score-cards/csv/": _inside(MEMBERS, shows("{club_card}", _NAME)),
    **_form("seasons/new/", ORGANISERS, "First day", has(Season, name="Spring"), _SEASON),
    **_form("seasons/<int:season>/", ORGANISERS, "Winter", lacks(Season, name="Winter"), _SEASON),
    **_form("seasons/<int:season>/delete/", ORGANISERS, "Winter", lacks(Season)),
}
RULES = {
    "GET clubs/": Rule(_VISITORS, _listed),
    "POST clubs/": Rule(
        _VISITORS, leads_to("/c/{club_code}/"), {"code": "{club_code}"}, reveals=("club_code",)
    ),
    "GET clubs/new/": Rule(_FOUNDERS, shows("Club name"), refused=_to_register),
    "POST clubs/new/": Rule(_FOUNDERS, has(Club, name="Mine"), {"name": "Mine"}, _to_register),
    "GET c/<club_code>/": Rule(_VISITORS, _invited, reveals=("club_code",)),
    "POST c/<club_code>/": Rule(_VISITORS, _applied),
} | {key.replace(" ", " clubs/<int:club>/"): rule for key, rule in _WITHIN.items()}
