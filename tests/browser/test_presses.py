"""A control that has just appeared, moved or changed its meaning takes no press. Quick play still works."""

import copy

import pytest
from playwright.sync_api import expect

from games.registry import GAMES
from tests.support import boards, doudizhu, holdem, mahjong
from tests.support.clumsy import DOUBLE_TAP_MS, Clumsy
from tests.support.played_hand import PlayedHand, full_table
from tests.support.staged import crowded, frame_for, frame_of, room_of

SKIPS_LOBBY = True
BAR = ".actions button:enabled"


@pytest.fixture
def sit(phone):
    return lambda frame, game: Clumsy(phone(guarded=True, reduced_motion="reduce"), frame, game)


def action(name):
    return f"[data-action={name}]"


def tile(face):
    return f'.piece[data-zone=near-hand][data-face="{face}"]'


def with_somebody_away(frame):
    frame = copy.deepcopy(frame)
    frame["seats"][1]["away"] = True
    return frame


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sampled
def test_in_every_game_new_buttons_wait_and_redrawn_ones_do_not(sit, game):
    hand = PlayedHand(full_table(game, ["Lin"] * GAMES[game].listing.seats))
    player = sit(hand.before(), game)
    page = player.page
    turns = [hand.frame(step) for step, (table, _) in enumerate(hand.steps[:-1]) if 0 in table.hand.asked]
    # Somewhere in the hand is a turn with a button.
    for frame in sorted(turns, key=lambda frame: frame["prompt"]["default"]["type"] == "discard"):
        player.see(frame)
        if page.locator(BAR).count():
            break
    page.clock.run_for(DOUBLE_TAP_MS)
    for index in range(page.locator(BAR).count()):
        assert player.press_every_way(f"{BAR} >> nth={index}") == 0
    assert player.sent() == []

    player.look()
    player.see(with_somebody_away(player.table.frame), same_prompt=True)
    expect(page.locator(".actions [aria-disabled]")).to_have_count(0)
    player.tap(BAR)
    assert page.evaluate("presses") == 1

    player.see(hand.frame(-1))
    assert player.press_every_way("#again") == 0
    player.look()
    player.sent()
    player.tap("#again")
    assert page.evaluate("presses") == 2


def test_a_double_tap_on_a_bid_does_not_double_and_one_on_no_double_does_not_show_the_cards(sit):
    def frame(position):
        return frame_for("doudizhu", position.state, 3)

    hand = PlayedHand(full_table("doudizhu", ["Lin"] * 3))
    turns = [hand.frame(step) for step, (table, _) in enumerate(hand.steps[:-1]) if 0 in table.hand.asked]
    bidding, doubling = (
        next(turn for turn in turns if turn["view"]["phase"] == phase) for phase in ("bid", "double")
    )
    player = sit(bidding, "doudizhu")
    player.see(doubling)
    player.tap_too_soon(action("double"))
    assert player.sent() == []
    player.look()
    player.tap(action("pass"))
    assert player.sent() == [{"type": "pass"}]

    leading = frame(doudizhu.Round.playing("44K", "39", "TJ"))
    leading["prompt"]["actions"] = [{"type": "show"}]
    player.see(leading)
    player.tap_too_soon(action("show"))
    # Cards are picked as fast as a finger goes, but the key for Play waits with its button.
    for key in ("ArrowLeft", "Space", "ArrowLeft", "Space", "Enter"):
        player.page.keyboard.press(key)
    expect(player.page.locator(".piece[aria-pressed=true]")).to_have_count(2)
    assert player.sent() == []
    player.look()
    player.page.keyboard.press("Enter")
    assert [each["type"] for each in player.sent()] == ["play"]


def test_a_double_tap_takes_no_chow_unseen_and_passes_only_one_tile_but_discards_at_once(sit):
    claim = frame_of(crowded()["every-call"])
    player = sit(claim, "mahjong2")
    player.tap(action("chow"))
    player.tap_too_soon("[data-action^=chow-]")
    assert player.sent() == []

    player.see(claim)
    player.look()
    player.tap(action("pass"))
    player.see(claim)
    player.tap_too_soon(action("pass"))
    assert player.sent() == [{"type": "pass"}]

    turn = frame_of(mahjong.Play("123456789m 111z 2z 3z"))
    player.see(turn)
    player.tap(tile("3z"))
    player.tap(tile("3z"))
    assert player.sent() == [{"type": "discard", "tile": "3z"}]

    # The tile is still lifted, and the tap that was to put it back meets the next turn.
    player.see(turn | {"prompt": None})
    player.look()
    player.see(turn)
    player.tap_too_soon(tile("3z"))
    assert player.sent() == []
    player.tap(tile("2z"))
    player.tap(tile("2z"))
    assert player.sent() == [{"type": "discard", "tile": "2z"}]


def test_a_double_press_on_bet_bets_nothing_and_a_typed_amount_goes_at_once(sit):
    player = sit(frame_for("holdem", holdem.Play(1000, 1000).act("call").state, 2), "holdem")
    player.tap(action("raise"))
    player.tap_too_soon(action("confirm"))
    player.page.focus(".typed")
    player.page.keyboard.press("Enter")
    assert player.sent() == []
    player.look()
    player.page.fill(".typed", "75")
    player.page.keyboard.press("Enter")
    assert player.sent() == [{"type": "raise", "to": 75}]


def test_accept_waits_after_an_offer_and_enter_twice_or_held_does_not_resign(sit):
    def frame(play):
        return frame_for("gomoku", play.state, 2)

    def begun():
        return boards.Play("gomoku", "h8 h9 g8 g9")

    player = sit(frame(begun()), "gomoku")
    page = player.page
    player.tap("[data-point=e5]")
    player.look()
    for wanted in ("takeback", "draw"):
        player.see(frame(begun().ask(1, wanted)), same_prompt=True)
        player.tap_too_soon(action("accept"))
        player.look()
    assert player.sent() == []

    player.see(frame(begun()))
    page.keyboard.press("Escape")
    player.look()
    page.focus(action("resign"))
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator(action("cancel"))).to_be_focused()
    page.keyboard.down("Enter")
    page.focus(action("confirm"))
    player.look()
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    assert player.sent() == []
    page.keyboard.press("Enter")
    assert player.sent() == [{"type": "resign"}]


def test_the_second_tap_of_a_pair_that_opened_a_page_presses_nothing_there(phone):
    page = phone(guarded=True)
    page.add_init_script("{ window.age = 100; performance.now = () => age }")
    page.goto("/")
    practise = page.locator("#quick-start button")
    practise.tap(force=True)
    expect(practise).not_to_have_attribute("aria-busy", "true")
    expect(practise).to_be_disabled()
    page.evaluate("age = 600")
    practise.tap()
    page.wait_for_url("**/tables/*/")


def test_dialogs_what_they_uncover_switches_and_a_rooms_rows_wait_too(sit):
    frame = frame_of(crowded()["every-call"])
    player = sit(frame, "mahjong2")
    page = player.page
    player.tap(".rail .leave")
    assert player.press_every_way("#flee") == 0
    player.look()
    player.tap("#leaving .primary")
    player.tap_too_soon(action("pass"))
    player.look()
    player.tap("#show-chat")
    player.tap_too_soon(".rail .leave")
    expect(page.locator("#chat")).to_be_visible()
    page.keyboard.press("Escape")
    assert player.sent() == []

    player.look()
    player.tap("#autoplay")
    automatic = copy.deepcopy(frame)
    automatic["seats"][0]["autoplay"] = True
    player.see(automatic)
    player.tap_too_soon("#autoplay")
    assert player.sent() == [{"type": "autoplay", "on": True}]
    # Prompts come and go under autoplay, and the way back stays live.
    player.look()
    player.see(automatic)
    player.tap(action("take-back"))
    assert player.sent() == [{"type": "autoplay", "on": False}]

    room = room_of()
    waiting = PlayedHand(full_table("mahjong2", ["Lin", "Wen"])).before() | {"room": room}
    remove = "#waiting .roster button:text-is('Remove')"
    for name in ("Wen", "Mei"):
        guest = waiting["seats"][0] | {"user": len(name) + ord(name[0]), "name": name}
        player.see(waiting | {"seats": [waiting["seats"][0], guest]})
        assert player.press_every_way(remove) == 0
        player.look()
