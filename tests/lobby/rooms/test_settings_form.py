"""The form for a room's settings, and their summary."""

import pytest

from games.registry import GAMES
from games.tables.storage import store
from lobby.rooms import settings, summary
from lobby.rooms.forms import SettingsForm
from lobby.rooms.models import Room


def rows(form):
    return [*form.in_sight, *(row for fold in form.folds for row in fold.rows)]


def as_shown(game, saved=None, **changes):
    """Send the form back as a browser would."""
    listed = GAMES[game].listing
    sent = {row.name: row.chosen for row in rows(SettingsForm(listed, saved=saved))}
    return SettingsForm(listed, sent | changes)


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_form_that_is_valid_untouched(game):
    form, rules = as_shown(game), GAMES[game].listing.game
    names = [row.name for row in rows(form)] + ["name", "password", "preset_name", "leave", "showing"]
    assert form.is_valid()
    assert len(names) == len(set(names)), "An option has the name of a room's setting."
    assert not any(fold.is_open for fold in form.folds)
    assert {"counter", "hints"} & set(names) == set(rules.aids)
    assert ("wait_seconds" in names) != rules.timed
    has_match = rules.has_match(form.settings["options"])
    assert (form.settings["match"], form.settings["hands"]) == ((True, None) if has_match else (False, 4))


@pytest.mark.parametrize(
    ("end", "limits"),
    [
        ("match", (True, None, None)),
        ("hands", (False, 8, None)),
        ("minutes", (False, None, 90)),
        ("", (False, None, None)),
    ],
)
def test_only_the_chosen_limit_applies(client, database, end, limits):
    client.post("/games/guandan/room/", {"end": end, "hands": "8", "minutes": "90", "hints": "no"})
    terms = store.load(str(Room.objects.get().table_id)).terms
    assert (terms.match, terms.hands, terms.minutes) == limits
    assert (terms.hints, terms.counter, terms.chat, terms.wait_seconds) == (False, True, True, 180)


def test_rules_with_no_match_are_marked_for_the_script_and_refused_without_it():
    form = as_shown("guandan", levels="random")
    assert next(row for row in rows(form) if row.name == "levels").without_match == ("random", "fixed")
    assert form.non_field_errors() == ["With these rules the game has no match. Choose hands or minutes."]


def test_settings_that_no_button_offers_survive_the_form():
    saved = {"hands": 7, "minutes": 45, "match": True, "turn_seconds": 25, "wait_seconds": 45, "chat": False}
    form = as_shown("guandan", saved)
    assert form.is_valid()
    assert saved.items() <= form.settings.items()
    assert [fold.is_open for fold in form.folds] == [False, True]


def test_the_summary_has_the_rules_and_whatever_is_unusual():
    listed = GAMES["doudizhu"].listing
    bidding = ("Choosing the landlord", "Call and rob")
    assert summary.describe(settings.terms(listed)) == [("Length", "Unlimited"), bidding]
    assert summary.describe(settings.terms(listed, hands=8, minutes=30, wait_seconds=0, counter=False)) == [
        ("Length", "8 hands / 30 min"),
        bidding,
        ("Wait for an absent player", "No waiting"),
        ("Card counter", "Off"),
    ]
