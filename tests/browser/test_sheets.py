"""A result sheet begins with its reader's verdict and leads to each of its amounts, in every game."""

import re
from math import prod

import pytest
from playwright.sync_api import expect

from games.registry import GAMES
from tests.support.browsing import Person
from tests.support.mahjong4 import SichuanPlay
from tests.support.sheets import CAP, NAMES, SheetPage, finished_hands, named
from tests.support.staged import frame_for

SKIPS_LOBBY = True
NO_SEAT = -1
FIRST_PERSON = re.compile(r"\b(you|your)\b|\bopponent\b(?! only)", re.IGNORECASE)


@pytest.fixture
def sheets(browser, rf):
    context = browser.new_context(viewport={"width": 375, "height": 600}, reduced_motion="reduce")
    yield lambda game: SheetPage(context.new_page(), rf, game)
    context.close()


def numbers(text):
    return [int(each.replace(",", "").replace("−", "-")) for each in re.findall(r"[+−]?\d[\d,]*", text)]


def value_of(expression):
    """Words are only labels. Every sign begins a new term."""
    terms = re.split(r"\+ |(?=[+−]\d)", expression)
    return sum(prod(figures) for figures in map(numbers, terms) if figures)


def assert_adds_up(line):
    left, right = line.split(" → ")[-1].split(" · ")[-1].split(" = ")
    assert value_of(left) == numbers(right)[0], line


def assert_leads_to_amount(sheet, result, seat):
    """Every step is true and begins where the last ended. The first begins from the sheet's own lines."""
    points, beans = abs(result["points"][seat]), abs(result["beans"][seat])
    steps = sheet["parties"][NAMES[seat]]["steps"]
    for step in steps:
        if " = " in step:
            assert_adds_up(step)
    if counted := [step for step in steps if "beans" not in step]:
        assert abs(numbers(counted[0])[-1]) == points
    elif points:
        lines = [value for _label, value in sheet["items"]] + sheet["sums"]
        lines += [
            step for party in sheet["parties"].values() for step in party["steps"] if "beans" not in step
        ]
        assert points in [abs(each) for line in lines for each in numbers(line)]
    if beans != points:
        assert numbers(steps[-1])[-1] == beans
        assert not points or numbers(steps[len(counted)])[:2] == [points, result["base"]]


def assert_begins_with_verdict(sheet, result, seat):
    word, *amount = sheet["verdict"]
    assert (sheet["label"], sheet["faces"]) == (word, 1)
    if result["void"]:
        assert (word, amount) == ("Hand voided", [])
        return
    assert numbers(*amount) == [result["beans"][seat]]
    points = result["points"][seat]
    if match := result["match"]:
        assert word == ("Match won" if match["places"][seat] == 1 else "Match lost")
    elif points:
        assert word in (["Victory"] if points > 0 else ["Defeat", "Net loss", "You folded"])
    else:
        assert word in ["Draw", "Drawn hand", "A drawn game", "Broke even", "You folded"]


@pytest.mark.parametrize("game", list(GAMES))
@pytest.mark.sampled
def test_a_sheet_begins_with_its_readers_verdict_and_leads_to_every_seats_amount(sheets, game):
    page = sheets(game)
    choices = [len(option.choices) for option in GAMES[game].listing.game.options]
    for views, result in finished_hands(game, min(max([*choices, 3]), 4)):
        seats = [seat for seat, player in enumerate(result["players"]) if player]
        *own, onlookers = page.read(*((views[reader], result, reader) for reader in [*seats, NO_SEAT]))
        if by_match := result.get("by_match"):
            # Until the match ends a sheet shows how each score moved, and no beans.
            moved = [won - put for won, put in zip(result["points"], by_match["deposited"], strict=True)]
            result = result | {"points": moved, "beans": moved}
        assert not FIRST_PERSON.search(onlookers["text"])
        assert onlookers["verdict"][0].startswith("Won by") == any(result["points"])
        for sheet, seat in zip(own, seats, strict=True):
            assert_begins_with_verdict(sheet, result, seat)
        for sheet in [*own, onlookers]:
            assert not re.search("undefined|NaN|null", sheet["text"])
            for line in sheet["sums"] + [
                each for party in sheet["parties"].values() for each in party["worth"]
            ]:
                if " = " in line:
                    assert_adds_up(line)
            for seat in [] if result["void"] else seats:
                assert_leads_to_amount(sheet, result, seat)


def ended(play, seats=4):
    frame = frame_for(play.game.id, play.state, seats)
    return frame["view"], named(frame["result"]), 0


def test_a_sichuan_sheet_shows_the_doubling_the_cap_and_the_point_for_a_self_draw(sheets):
    play = SichuanPlay("111m 222m 555m 888m 99m", wall="", options={"cap": "3"}).act("win").go_on()
    [sheet] = sheets("mahjong-sichuan").read(ended(play))
    assert sheet["parties"][NAMES[0]]["worth"] == [
        "Full Flush 2 + All Triplets 1 + Last Tile 1 = 4 fan",
        "4 fan, capped at 3 → 1 × 2 × 2 × 2 + self-draw bonus 1 = 9 points",
    ]
    assert sheet["items"] == [["Self-draw: all three → You", "9 × 3 = +27"]]


def test_a_sichuan_sheet_shows_the_wait_that_a_ready_hand_is_paid_for(sheets):
    play = SichuanPlay(f"{SichuanPlay.junk} 8p", "111m 222m 555m 888m 9m", wall="").discard_drawn().go_on()
    view, result, seat = ended(play)
    stored_by_0_1_0 = result | {
        "details": {k: v for k, v in result["details"].items() if k != "dearest_waits"}
    }
    sheet, old = sheets("mahjong-sichuan").read((view, result, seat), (view, stored_by_0_1_0, seat))
    assert sheet["parties"][NAMES[1]]["worth"] == [
        "Dearest wait 9 of characters · Full Flush 2 + All Triplets 1 = 3 fan",
        "3 fan → 1 × 2 × 2 × 2 = 8 points",
    ]
    assert old["parties"][NAMES[1]]["worth"] == ["Dearest wait · 3 fan → 1 × 2 × 2 × 2 = 8 points"]


def first_hand(game, fits):
    return next(
        (views[0], result, 0)
        for views, result in finished_hands(game, 40, eager=("call", "rob", "double"))
        if fits(result["details"])
    )


def test_a_competition_sheet_shows_the_base_that_a_discarder_pays(sheets):
    hand = first_hand("mahjong-mcr", lambda details: any(win["by"] == "discard" for win in details["wins"]))
    [sheet], [win] = sheets("mahjong-mcr").read(hand), hand[1]["details"]["wins"]
    assert f"base 8 + {win['total']} fan" in sheet["text"]


def test_a_two_player_sheet_shows_the_cards_that_the_farmer_was_spared(sheets):
    hand = first_hand("doudizhu2", lambda details: "robs" in dict(details["parts"]))
    spared = max(player["handicap"] for player in hand[0]["players"])
    assert f"the farmer wins at {spared} left" in sheets("doudizhu2").read(hand)[0]["text"]


def test_a_cut_names_the_limit_that_caused_it(sheets):
    view, result, seat = first_hand("doudizhu", lambda _details: True)
    capped, short = sheets("doudizhu").read(
        *((view, result | {"cuts": ["others", cut, None]}, seat) for cut in ("cap", "balance"))
    )
    assert f"{NAMES[1]} reached this table's cap of {CAP:,}" in capped["text"]
    assert "at the deal" not in capped["text"]
    assert f"{NAMES[1]} could win or lose only the beans that they had at the deal" in short["text"]


def test_a_void_sheet_gives_its_reason_and_returns_only_real_stakes(sheets):
    unplayed, by_staff, stored_by_0_1_0 = sheets("gomoku").read(
        (None, {"void": True, "void_reason": "unplayed", "beans": None}, 0),
        (None, {"void": True, "void_reason": "staff", "beans": [0, 0]}, 0),
        (None, {"void": True, "beans": [0, 0]}, 0),
    )
    assert unplayed["text"].endswith("before both players had moved.\nIt does not count.")
    assert by_staff["text"].endswith("staff stopped this hand.\nEvery stake has been returned.")
    assert stored_by_0_1_0["text"] == "Hand voided\nEvery stake has been returned."


def test_six_niu_niu_hands_keep_their_names_show_their_ties_and_say_that_there_is_more(sheets):
    page = sheets("niuniu")
    view, result, seat = first_hand("niuniu", lambda details: len(details["duels"]) == 5)
    hub = result["details"]["hub"]
    for each, top in ((hub, "Kh"), (hub - 1, "Ks")):
        view["players"][each]["hand"] |= {"kind": "bull_4", "groups": [["Qs", "Th", "Jd"], [top, "4c"]]}
    assert "Same hand: K of spades beats K of hearts" in page.read((view, result, seat))[0]["text"]

    more = page.page.locator(".more-below")
    expect(more).to_be_in_viewport(ratio=1)
    page.page.locator("#account").evaluate("node => node.scrollTo(0, node.scrollHeight)")
    expect(more).to_be_hidden()
    for width, height in [(375, 600), (667, 375)]:
        page.page.set_viewport_size({"width": width, "height": height})
        names = page.page.locator(".party .name")
        assert names.evaluate_all(
            "all => all.every(n => n.scrollWidth <= n.clientWidth && n.clientWidth > 60)"
        )


def test_a_replay_from_another_seat_calls_nobody_you(phone):
    page = phone(reduced_motion="reduce")
    person = Person(page, "niuniu", None).practise()
    page.tap("#autoplay")
    page.wait_for_selector("#sheet", timeout=90_000)
    hand, seat = person.state["hand"], person.state["seat"]
    other = next(each for each, player in enumerate(person.state["seats"]) if player and each != seat)
    for viewpoint, is_own in ((seat, True), (other, False)):
        for path in ("", "replay/"):
            page.goto(f"/hands/{hand}/{path}?seat={viewpoint}#step=999")
            expect(page.locator("#account h2")).to_be_attached()
            assert bool(re.search(r"You", page.locator("#account").text_content())) == is_own
