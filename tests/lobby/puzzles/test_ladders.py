"""The ladders, the daily puzzle, and games that are switched off."""

from datetime import date, timedelta

from django.test import Client

from games.puzzles.catalogue import KINDS
from games.tables.models import GameSetting
from lobby.puzzles import ladders
from lobby.puzzles.ladders import Ladder, Mark
from tests.support.callers import Caller

YEAR = [date(2027, 1, 1) + timedelta(days) for days in range(365)]


def test_a_ladder_goes_on_to_what_is_unsolved_and_last_to_what_was_shown():
    kind = KINDS["mahjong"]
    last = len(kind.puzzles)
    ladder = Ladder(kind, {1: Mark.PERFECT, 2: Mark.SHOWN, 3: Mark.TRIED, 4: Mark.SOLVED})
    assert (ladder.solved, ladder.next.number) == (2, 3)
    assert [ladder.after(number).number for number in (3, last)] == [5, 3]

    done = dict.fromkeys(range(1, last + 1), Mark.SOLVED)
    assert Ladder(kind, done | {2: Mark.SHOWN}).next.number == 2
    assert Ladder(kind, done).next is None


def test_the_kinds_take_turns_and_no_daily_puzzle_comes_twice_in_a_year():
    puzzles = [ladders.daily_on(day, KINDS.values()) for day in YEAR]
    assert len(set(puzzles)) == len(YEAR)
    assert {each.kind for each in puzzles[: len(KINDS)]} == set(KINDS)

    rest = [kind for kind in KINDS.values() if kind.id != "xiangqi"]
    for day, usual in zip(YEAR, puzzles, strict=True):
        instead = ladders.daily_on(day, rest)
        assert instead.kind != "xiangqi"
        assert instead == usual or usual.kind == "xiangqi"


def test_the_daily_puzzle_changes_at_the_halls_midnight_and_its_link_does_not(database, clock):
    browser = Client()
    link = browser.get("/puzzles/daily/").url
    assert Caller()("get", "puzzles/")["daily"]["url"].endswith(link)
    clock.advance(8 * 3600 - 1)
    assert browser.get("/puzzles/daily/").url == link
    assert 'property="og:title" content="Daily puzzle' in browser.get(link).text
    clock.advance(1)
    assert browser.get("/puzzles/daily/").url != link
    page = browser.get(link)
    assert (page.status_code, page.context["is_daily"]) == (200, False)


def test_a_game_that_is_switched_off_has_no_puzzles(guest):
    call, browser = Caller(guest()), Client()
    for missing in ("chess/1", "xiangqi/0", "xiangqi/99999999999999999999"):
        assert call.refused("get", f"puzzles/{missing}/") == (404, "unknown_puzzle")

    GameSetting.objects.create(game="xiangqi", offered=False)
    assert [each["kind"] for each in call("get", "puzzles/")["ladders"]] == [
        k for k in KINDS if k != "xiangqi"
    ]
    assert call.refused("post", "puzzles/xiangqi/1/hint/", revision=0) == (404, "unknown_puzzle")
    assert browser.get("/puzzles/xiangqi/1/").url == "/"
    assert "/puzzles/xiangqi/" not in browser.get("/puzzles/").text
    assert 'href="/puzzles/"' in browser.get("/").text

    for kind in KINDS.values():
        GameSetting.objects.update_or_create(game=kind.game.id, defaults={"offered": False})
    assert call("get", "puzzles/") == {"daily": None, "ladders": []}
    assert "No puzzles are on offer" in browser.get("/puzzles/daily/", follow=True).text
    assert 'href="/puzzles/"' not in browser.get("/").text
