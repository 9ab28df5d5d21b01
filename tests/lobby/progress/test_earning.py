"""What a finished hand earns, and what earns nothing."""

from dataclasses import replace
from datetime import date, timedelta

import pytest
from django.db.models import QuerySet

from bowang.core.models import Policy
from games.registry import GAMES
from games.rules.board.common.state import moving
from games.tables.models import GameSetting
from lobby.butler import play_time
from lobby.progress import daily, experience, honours
from lobby.progress.models import Experience, PlayDay, Reward, RewardSetting
from lobby.progress.offers import Offers
from lobby.ratings import standings
from lobby.ratings.models import Standing
from tests.support.callers import Caller, browser_of
from tests.support.progress import five_in_a_row, mark_as_bot, own_rewards
from tests.support.races import at_once

pytestmark = pytest.mark.usefixtures("sound_ledger", "clock")


def points():
    standings.count_waiting_hands()
    return dict(Experience.objects.values_list("user", "points"))


def test_hands_earn_once_through_a_crash_and_racing_workers_and_link_their_replay(drive, monkeypatch):
    table = drive(game="gomoku", kind="room")
    winner, loser = table.users
    first = five_in_a_row(table)
    with monkeypatch.context() as broken:
        broken.setattr(QuerySet, "delete", lambda self: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            standings.count_waiting_hands()
    assert not Reward.objects.exists()
    assert at_once(*[standings.count_waiting_hands] * 3) == [None] * 3
    for _hand in range(2):
        five_in_a_row(table)

    assert points() == {winner.pk: 120, loser.pk: 60}
    tasks = ["2027-01-15:hands", "2027-01-15:win"]
    assert own_rewards(winner) == [*tasks, "board:1", "board:2", "first_win", "five"]
    assert own_rewards(loser) == ["2027-01-15:hands", "board:1"]
    shown = Caller(loser)("get", f"players/{winner.pk}/honours/")
    assert [(each["title"], each["next_at"]) for each in shown["titles"]] == [("Board friend", 250)]
    assert "New title: Board friend" in browser_of(winner).get("/").text
    replay = f"/hands/{first}/replay/"
    own, other = (browser_of(user).get(f"/players/{winner.pk}/").text for user in table.users)
    assert all("Board friend" in page and "A string of pearls" in page for page in (own, other))
    assert replay in own
    assert replay not in other
    assert browser_of(winner).get(replay).status_code == 200


def test_the_result_sheet_is_told_what_its_own_hand_earned_once_it_is_counted(drive, guest):
    table = drive(game="gomoku", kind="room")
    readers = [browser_of(user) for user in (*table.users, guest())]

    def earned(hand):
        return [reader.get(f"/today/hands/{hand}/").json()["earned"] for reader in readers]

    assert earned(first := five_in_a_row(table)) == [None, None, []]
    points()
    assert earned(first) == [["Experience +40", "New title: Board apprentice"], ["Experience +20"], []]
    second = five_in_a_row(table)
    points()
    assert earned(second)[0] == ["Experience +40"]
    third = five_in_a_row(table)
    points()
    assert earned(third)[1] == ["Experience +20", "Task done: Finish three hands"]
    assert earned(first)[1] == []


@pytest.mark.parametrize(("plies", "earns"), [(1, False), (19, False), (20, True)])
@pytest.mark.parametrize("way", ["resign", "leave"])
def test_giving_up_early_earns_neither_player_anything(drive, way, plies, earns):
    table = drive(game="gomoku", kind="room").deal()
    for square in [f"{file}{rank}" for rank in (1, 4, 7, 10) for file in "acegi"][:plies]:
        table.answer(table.until_prompt(), moving(square))
    if way == "leave":
        table.send(0, type="leave")
    else:
        table.send(0, type="interject", hand=table.table.hand.id, action={"type": "resign"})
    quitter, stayer = (user.pk for user in table.users)
    assert not table.table.hand
    assert points() == ({stayer: 40} | ({quitter: 20} if way == "resign" else {}) if earns else {})
    assert Reward.objects.exists() == earns


def test_a_forfeit_a_fold_and_a_hand_on_autoplay_earn_nothing(drive):
    forfeited = drive(game="mahjong2-happy", kind="room").deal()
    for _move in range(4):
        forfeited.answer(forfeited.until_prompt())
    forfeited.send(0, type="leave")
    assert forfeited.table.last.result["points"][1] > 0
    folded = drive(game="holdem", kind="room").deal()
    folded.answer(folded.until_prompt(), {"type": "call"})
    folded.answer(folded.until_prompt(), {"type": "raise", "to": 20})
    folded.answer(folded.until_prompt(), {"type": "fold"})
    assert any(folded.play_out()["points"])
    idle = drive(game="paodekuai", kind="room").deal()
    idle.answer(lazy := idle.until_prompt())
    idle.send(lazy, type="autoplay", on=True)
    idle.play_out()
    assert list(points()) == [idle.users[1 - lazy].pk]


def test_practice_with_bots_earns_on_the_day_that_it_ends_up_to_the_days_cap(drive, clock):
    table = drive(1, game="niuniu", kind="practice", bots=1)
    [user], today = table.users, date(2027, 1, 15)
    PlayDay.objects.create(user=user, day=today, experience=experience.MOST_A_DAY - 3)
    table.deal().play_out()
    clock.advance(24 * 3600)
    assert points() == {user.pk: 3}
    assert list(PlayDay.objects.values_list("day", "counts__hands")) == [(today, 1)]
    assert not Standing.objects.exists()


def test_a_bot_account_earns_nothing_and_nor_does_play_past_ones_own_limit(drive, clock):
    table = drive(game="gomoku", kind="room")
    person, robot = table.users
    mark_as_bot(robot)
    play_time.set_limit(user=person, minutes=1)
    five_in_a_row(table, seconds_a_move=10)
    five_in_a_row(table)
    # The hand that crossed the limit was begun before it.
    assert points() == {person.pk: 40}
    daily.puzzle_solved(robot.pk)
    assert not PlayDay.objects.filter(user=robot).exists()
    page = browser_of(person).get("/today/").text
    assert "Nothing is lost by resting" in page
    assert ">Go<" not in page


def test_what_the_operator_switches_off_is_not_earned(drive):
    Policy.objects.create(titles=False)
    for key in ("achievement:five", "task:win"):
        RewardSetting.objects.create(key=key, offered=False, beans=1)
    table = drive(game="gomoku", kind="room")
    five_in_a_row(table)
    assert points() == {}
    assert [key for key in own_rewards(table.users[0]) if not key.endswith(":family")] == ["first_win"]
    assert Caller(table.users[0]).refused("get", "weekly-board/") == (404, "no_board")


def test_a_faulty_feat_holds_up_no_rating(drive, monkeypatch, caplog):
    monkeypatch.setattr(honours, "FIRST_WIN", replace(honours.FIRST_WIN, is_done=lambda played: 1 / 0))
    five_in_a_row(drive(game="gomoku", kind="room"))
    assert points() == {}
    assert Standing.objects.count() == 2
    assert "Cannot judge" in caplog.text


def test_there_are_three_tasks_each_day_and_only_in_games_that_are_on(monkeypatch):
    monkeypatch.setattr(daily, "PUZZLE_GAMES", {"xiangqi"})

    def fortnight():
        offers = Offers()
        return [daily.tasks(date(2027, 1, 1) + timedelta(days), offers) for days in range(14)]

    days = fortnight()
    assert {tuple(task.id for task in tasks) for tasks in days} == {
        ("hands", "win", "puzzle"),
        ("hands", "family", "puzzle"),
    }
    assert {task.family for tasks in days for task in tasks if task.family} == set(honours.families())
    GameSetting.objects.bulk_create(GameSetting(game=game, offered=False) for game in GAMES if game != "go")
    for tasks in fortnight():
        assert {task.id: task.game for task in tasks} == {"hands": "", "win": "", "family": "go"}
    GameSetting.objects.create(game="go", offered=False)
    assert not any(fortnight())
