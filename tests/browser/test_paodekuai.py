"""The Pao De Kuai table. What it shares with Dou Dizhu is tested there."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.support.browsing import Person, assert_tidy, each_screen, finish_hand
from tests.support.climbing import paodekuai
from tests.support.staged import StagedTable

SKIPS_LOBBY = True
OWN = ".piece[data-zone=near-hand]"
PANELS = ".card-count, .speech, .counter, .house-rules li, .selection-name, .seconds"
EVERY_RULE = {"splitting": "no", "aces": "yes", "fours": "3", "ten": "yes"}


def select(page, faces):
    for face in faces:
        page.locator(f'{OWN}[data-face="{face}"]').tap(position={"x": 10, "y": 20})


def tap(page, action, state):
    """A pass that is forced needs no tap."""
    if action["type"] == "play":
        page.locator("[data-action=play]").wait_for()
        select(page, action["cards"])
        page.tap("[data-action=play]")


@pytest.mark.quick
def test_a_hand_is_finished_by_tapping(phone):
    page = phone(reduced_motion="reduce")
    person = Person(page, "paodekuai", tap).practise()
    finish_hand(person)
    points = person.state["result"]["points"][person.state["seat"]]
    change = f"{points:+} pts".replace("-", "−") if points else "0 pts"
    expect(page.locator("#sheet .party.own .change")).to_have_text(change)


def crowded():
    """Sixteen cards in hand, and the longest plays before both other seats."""
    position = paodekuai(
        "3456789TJQKAAA57", "333444555666789K", "777888999TTTJJQK", beating="may", **EVERY_RULE
    )
    position.state = replace(position.state, tricks=replace(position.state.tricks, active=1))
    return position.play("333444555666789 777888999TTTJJQ")


def test_a_crowded_table_is_tidy_and_says_that_a_solo_must_be_the_highest(phone):
    page = phone(reduced_motion="reduce")
    table = StagedTable(page, crowded().frame(), "paodekuai")
    expect(page.locator(OWN)).to_have_count(16)
    for _screen in each_screen(page):
        assert_tidy(page, PANELS, fanned=True)

    table.show(paodekuai("35K", "9", "467").frame(2))
    expect(page.locator(OWN)).to_have_count(3)
    select(page, ["5s"])
    expect(page.locator(".selection-name")).to_have_text("A solo must be your highest")
    expect(page.locator(".actions .button")).to_have_text(["Hint", "Play"])
