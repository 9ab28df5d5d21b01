"""The Niu Niu table: whole hands against the real hall, and its controls and layout in chosen positions."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import (
    Person,
    assert_replay_is_accessible,
    assert_sheet_fits,
    assert_tidy,
    boxes,
    each_screen,
    finish_hand,
    narrowest,
)
from tests.support.niuniu import SIX, Play, crowded
from tests.support.staged import StagedTable, frame_for

SKIPS_LOBBY = True
OWN = ".piece[data-zone=seat-0]"
LABELS = ".niu-tags .niu-tag, .niu-status, .actions p"


def tap(page, action, state):
    page.tap(f"[data-action={action['type']}{action.get('times', '')}]")


def frame_of(play, seq=1):
    return frame_for(play.game.id, play.state, play.state.seats, seq, play.events)


def stage(page, play):
    return StagedTable(page, frame_of(play), play.game.id)


def own_faces(page):
    cards = page.locator(OWN).evaluate_all(
        "cards => cards.map(card => [card.getBoundingClientRect().x, card.dataset.face])"
    )
    return [face for _x, face in sorted(cards)]


def place(page, seat):
    return page.locator(f'.niu-place[data-seat="{seat}"]')


@pytest.mark.parametrize("game", ["niuniu", "niuniu-all"])
def test_a_practice_hand_is_finished_by_tapping(phone, game):
    # One of the two is played with its effects.
    page = phone(reduced_motion="reduce" if game == "niuniu-all" else None)
    person = Person(page, game, tap).practise()
    finish_hand(person)
    points = person.state["result"]["points"][person.state["seat"]]
    expect(page.locator("#sheet .party")).to_have_count(6)
    expect(page.locator("#sheet .party.own .change")).to_have_text(
        f"{points:+} pts".replace("-", "−") if points else "0 pts"
    )
    first = person.state["hand"]
    page.tap("#again")
    while person.state["hand"] == first:
        page.wait_for_timeout(20)
    expect(page.locator(".niu-tags .change")).to_have_count(0)
    if game == "niuniu":
        assert_replay_is_accessible(page, first)


@pytest.mark.parametrize("locale", ["zh-CN", "en"])
def test_nothing_overlaps_or_leaves_the_screen_with_six_seats(phone, locale):
    page = phone(locale=locale, reduced_motion="reduce")
    table = stage(page, Play(*SIX))
    for seq, (name, play) in enumerate(crowded().items(), 2):
        frame = frame_of(play, seq)
        frame["seats"][3] |= {"away": True, "autoplay": True}
        if frame["result"]:
            frame["result"] |= {"base": 150, "beans": [150 * points for points in frame["result"]["points"]]}
        table.show(frame)
        expect(page.locator("#board")).to_have_attribute("data-phase", name)
        if name == "over":
            page.tap("#fold")
            for _screen in each_screen(page):
                assert_sheet_fits(page)
            page.locator("#sheet").evaluate("sheet => { sheet.hidden = true; }")
        for _screen in each_screen(page):
            assert_tidy(page, LABELS, fanned=True)
            assert narrowest(page, OWN) >= 44


def test_every_smaller_table_is_tidy_too(phone):
    for seats in range(2, 6):
        page = phone((390, 664), reduced_motion="reduce")
        stage(page, Play(*SIX[:seats], game="niuniu-all").show(*range(1, seats)))
        expect(page.locator(".niu-tags .kind")).to_have_count(seats - 1)
        assert_tidy(page, LABELS, fanned=True)


def test_a_light_runs_round_the_top_bidders_and_stops_on_the_banker(phone):
    page = phone()
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    play = crowded()["draw"]
    table = stage(page, play)
    expect(page.locator(".contender")).to_have_count(3)
    lit = set()
    for _ in range(6):
        page.clock.run_for(130)
        lit.add(page.locator(".lit").get_attribute("data-seat"))
    assert lit == {"0", "1", "3"}
    table.show(frame_of(play.resume(), 2))
    expect(place(page, play.state.banker)).to_contain_text("Banker ×4")
    expect(page.locator(".lit, .contender")).to_have_count(0)


def test_bets_that_cannot_be_covered_are_disabled_and_each_result_against_the_banker_is_shown(phone):
    page = phone(reduced_motion="reduce")
    table = stage(page, crowded()["bet"])
    expect(page.locator(".actions button:enabled")).to_have_text(["×1", "×2", "×3"])
    expect(page.locator(".actions button:disabled")).to_have_text(["×4", "×5"])
    expect(page.locator(".actions")).to_contain_text("cannot cover")
    page.keyboard.press("4")
    page.keyboard.press("3")
    assert (table.last_action(), table.sent) == ({"type": "bet", "times": 3}, [])

    table.follow(frame_of(crowded()["over"]))
    expect(page.locator(".niu-tags .change")).to_have_text(["−60", "−20", "+160", "−100", "+120", "−100"])
    expect(page.locator("#sheet h3")).to_have_text("The banker beats you")
    expect(page.locator("#sheet .items li")).to_have_text(
        ["Banker's bid×4", "Your bet×3", "Winning hand: Five faces×5"]
    )
    expect(page.locator("#sheet .sum")).to_have_text("4 × 3 × 5 = 60 points")


def test_the_bankers_sheet_adds_up_every_seat(phone):
    page = phone(reduced_motion="reduce")
    stage(page, Play(SIX[0], SIX[3], SIX[5]).bid(2, 0, 0).resume().bet(1, 5).finish())
    expect(page.locator("#sheet h3")).to_have_text("The bank wins 1 and loses 1")
    expect(page.locator("#sheet .sum.step")).to_have_text("−8 +20 = +12 points")


def test_a_peek_turns_the_last_card_and_makes_the_split_and_tells_nobody(phone):
    page = phone(reduced_motion="reduce")
    play = Play("4s Qd 3h 2h 8c", *SIX[1:], game="niuniu-all")
    table = stage(page, play)
    expect(page.locator(".niu-last")).to_be_visible()
    assert own_faces(page) == ["4s", "Qd", "3h", "2h", ""]
    [last] = boxes(page, ".niu-last")
    page.touchscreen.tap(last["x"] + 10, last["y"] + 10)
    expect(place(page, 0)).to_contain_text("Bull 7 ×2")
    expect(page.locator(".actions p")).to_have_text("10 + 8 + 2 = 20 4 + 3 = 7")

    table.show(frame_of(play.show(1), 2))
    expect(place(page, 1)).to_contain_text("Five faces")
    assert (own_faces(page), table.sent) == (["Qd", "8c", "2h", "4s", "3h"], [])
    page.keyboard.press("Enter")
    assert table.last_action() == play.prompts[0].default


def test_somebody_who_sits_down_in_mid_hand_watches_and_is_told_to_wait(phone):
    page = phone(reduced_motion="reduce")
    play = Play(None, SIX[1], None, SIX[3])
    frame = frame_of(play)
    frame["seats"][2] = None
    StagedTable(page, frame, "niuniu")
    expect(place(page, 0)).to_contain_text("Plays next hand")
    expect(place(page, 2)).to_have_text("Empty seat", use_inner_text=True)
    expect(page.locator(".piece[data-zone^=seat].back")).to_have_count(8)
    expect(page.locator(".actions button")).to_have_count(0)


@pytest.mark.parametrize(("game", "banker"), [("niuniu", 1), ("niuniu-all", 0)])
def test_the_rules_page_pictures_every_hand_and_fits_a_narrow_phone(phone, game, banker):
    page = phone((360, 640))
    page.goto(f"/games/{game}/rules/")
    expect(page.locator(".niu-kind .playing-card")).to_have_count(14 * 5)
    expect(page.get_by_text("The top bid banks.")).to_have_count(banker)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
