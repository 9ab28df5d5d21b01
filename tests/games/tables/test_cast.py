"""The bots' characters are the same on every page, and every avatar has its picture."""

import re
from pathlib import Path
from uuid import UUID

from django.conf import settings
from django.urls import reverse

from accounts.models import Avatar
from games.registry import GAMES
from games.tables import cast
from games.tables.models import HandRecord, ScoreCard
from tests.support.callers import browser_of


def test_the_fullest_table_has_no_character_twice_and_tables_differ():
    seats = max(each.listing.game.max_seats for each in GAMES.values())
    tables = [tuple(cast.character(UUID(int=table), seat) for seat in range(seats)) for table in range(60)]
    assert all(len(set(table)) == seats for table in tables)
    assert {table[0] for table in tables} == set(cast.CAST)


def test_every_avatar_and_character_is_drawn():
    sprite = (Path(settings.STATICFILES_DIRS[0]) / "art/emblems.svg").read_text(encoding="utf-8")
    assert {*Avatar.values, *(each.avatar for each in cast.CAST)} <= set(re.findall(r'<g id="(\w+)"', sprite))


def test_a_bot_is_one_labelled_character_at_the_table_in_the_replay_and_on_the_card(drive, settings):
    settings.BOWANG_PACE = 0
    table = drive(1, game="doudizhu", kind="room", bots=2, hands=1)
    browser = browser_of(table.users[0])
    bots = browser.get(reverse("table", args=[table.id])).context["config"]["cast"][1:]
    table.deal().play_out()

    replay = browser.get(reverse("replay", args=[HandRecord.objects.get().id]))
    players = replay.context["config"]["result"]["players"]
    assert [(each["name"], each["avatar"]) for each in players[1:]] == [
        (each["name"], each["avatar"]) for each in bots
    ]
    assert players[0]["name"] == table.users[0].nickname
    card = browser.get(reverse("score_card", args=[ScoreCard.objects.get().id])).text
    history = browser.get(reverse("history")).text
    for bot in bots:
        assert f"{bot['name']} (bot)" in card
        assert f"{bot['name']} (normal bot)" in history
        assert all(f'emblems.svg#{bot["avatar"]}"' in page for page in (card, history))
