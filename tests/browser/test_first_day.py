"""One player's first evening in an empty hall, and what is there for them after midnight."""

import signal
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.test_boards import tap_gomoku
from tests.support import later
from tests.support.browsing import Person, finish_hand
from tests.support.hall import Hall, eventually
from tests.support.puzzles import solve_by_tapping

# A Sunday, on which one task is a board game.
EVENING = "2027-02-07T23:31+08:00"


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    own = Hall(tmp_path_factory.mktemp("first") / "home", CLOCK_STARTS_AT=EVENING, LEAP_SECONDS="1800")
    yield own.start(program=[sys.executable, later.__file__])
    audit = own.run("audit")
    own.kill()
    assert audit.returncode == 0, audit.stdout
    assert "Traceback" not in own.output


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.tap()


def today(page):
    return page.evaluate("fetch('/api/v1/today/').then(reply => reply.json())")


def test_tasks_a_title_a_puzzle_and_the_check_in_across_midnight(phone, hall):
    page = phone(reduced_motion="reduce")
    balance, checked_in = page.locator("#balance"), page.locator(".seven-days .done")
    marks = page.locator("#tasks .deed-mark")
    press(page, "Play as a guest")
    page.tap("#today-door")
    expect(marks).to_have_text(["0/3", "0/1", "0/1"])
    press(page, "Check in")
    expect(checked_in).to_have_count(1)
    expect(balance).to_have_text("11,000")

    person = Person(page, "gomoku", tap_gomoku).practise()
    for hand in range(3):
        if hand:
            page.tap("#again")
            while person.state["result"]:
                page.wait_for_timeout(20)
        finish_hand(person)
    expect(page.locator("#earnings")).to_contain_text("Experience +20 · Task done")
    assert today(page)["experience"] == 60
    page.goto("/")
    expect(page.locator("#today-door")).to_contain_text("New title: Board apprentice")
    page.tap("#today-door")
    page.tap("[data-task=puzzle] a")
    solve_by_tapping(page)
    page.goto("/today/")
    expect(page.locator("#tasks .done")).to_have_count(3)
    expect(page.locator("#rewards li")).to_have_count(4)

    # The page stays open over midnight, and its rewards are still there to collect.
    first_day = today(page)["day"]
    hall.process.send_signal(signal.SIGUSR1)
    eventually(lambda: today(page)["day"] != first_day)
    press(page, "Collect +1,400")
    expect(balance).to_have_text("12,400")
    expect(page.locator("#rewards")).to_have_count(0)
    expect(marks).to_have_text(["0/3", "0/1", "0/1"])
    expect(page.locator("[data-family=board] summary")).to_contain_text("Board apprentice")
    press(page, "Check in")
    expect(checked_in).to_have_count(2)
    expect(balance).to_have_text("13,400")

    press(page, "Weekly board", "link")
    expect(page.locator(".ranking")).to_contain_text("Nobody is on this board yet")
    press(page, "Last week", "link")
    expect(page.locator(".ranking .own .rating")).to_have_text("60")
