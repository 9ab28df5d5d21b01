"""The regional tables, in chosen positions and in a whole hand."""

import time
from contextlib import suppress

import pytest
from playwright.sync_api import TimeoutError as NothingToTap
from playwright.sync_api import expect

from games.registry import GAMES
from games.rules.mahjong.common.clocks import CLAIM_SECONDS
from games.rules.mahjong.common.engine.choices import PASS
from games.rules.mahjong.common.engine.state import Phase
from games.rules.mahjong.common.tiles import KINDS, parse
from games.rules.mahjong.mahjong_sichuan.state import SichuanPhase
from tests.browser.test_playing import tap as tap_in_turn
from tests.browser.test_table import OWN, own
from tests.support.browsing import (
    PATIENCE_MS,
    Person,
    assert_replay_is_accessible,
    assert_tidy,
    boxes,
    each_screen,
    finish_hand,
    narrowest,
)
from tests.support.changsha import ChangshaPlay
from tests.support.mahjong4 import FourPlay, McrPlay, SichuanPlay
from tests.support.riichi import PINFU, RiichiPlay
from tests.support.staged import StagedTable, decorate, frame_for

SKIPS_LOBBY = True
REGIONAL = [game for game in GAMES if game.startswith("mahjong-")]
NO_VOIDS = (None,) * 4


def frame_of(play, seq=1):
    frame = frame_for(play.game.id, play.state, 4, seq, play.events)
    play.events = []
    if frame["prompt"]:
        frame["prompt"]["id"] = seq
    return frame


def crowded_sichuan():
    """Fuller than any real hand: each part of the table at its own worst."""
    kongs, pool = "+1111m +2222p #3333p +4444m 5p", " ".join((KINDS[:27] * 3)[:68])
    full = SichuanPlay("1112345678999m 7p", kongs, kongs, kongs, pool=pool, voids=("s", "s", "m", "p"))
    return [
        SichuanPlay("1359m 2268p 134789s", phase=SichuanPhase.VOID, voids=NO_VOIDS),
        full,
        SichuanPlay(f"{kongs} 5p", kongs, pool=pool),
        SichuanPlay("1112345678999m 7p", None, "89p 11m 123p 456p 777m", pool=pool)
        .discard_drawn()
        .say(2, "win"),
    ]


def crowded_mcr():
    kongs, pool = "+1111z +2222p #3333s +4444m 5z", " ".join((KINDS * 3)[:96])
    every_call = {"phase": Phase.CLAIM, "offered": "5m", "active": 3, "pool": pool}
    return [
        decorate(
            McrPlay("19m 19p 19s 1234567z 5m", kongs, kongs, kongs, pool=pool),
            "12345678f",
            "12f",
            "123f",
            "1f",
        ),
        decorate(McrPlay(f"{kongs} 5z", pool=pool), "1234f", "", "12345678f"),
        McrPlay("34m 555m 667788m 77z", kongs, **every_call),
    ]


def crowded_taiwan():
    class TaiwanPlay(FourPlay):
        game, junk = GAMES["mahjong-taiwan"].listing.game, "+1111z +2222p #3333s +4444m +5555s 5z"

    play = TaiwanPlay("1112345678999m 123p 7z", wall="9p" * 20, pool=" ".join(KINDS * 2), repeats=12)
    return [decorate(play, "12345678f", "12f", "123f", "1f")]


@pytest.mark.parametrize(
    ("positions", "locale"), [(crowded_sichuan, "zh-CN"), (crowded_mcr, "en"), (crowded_taiwan, "zh-TW")]
)
def test_nothing_overlaps_on_any_screen(phone, positions, locale):
    page, plays = phone(locale=locale, reduced_motion="reduce"), positions()
    table = StagedTable(page, frame_of(plays[0]), plays[0].game.id)
    for seq, play in enumerate(plays, 2):
        table.show(frame_of(play, seq))
        expect(page.locator(OWN)).to_have_count(len(play.state.players[0].concealed))
        own(page, play.state.players[0].drawn or play.state.players[0].concealed[0]).tap()
        for _screen in each_screen(page):
            assert_tidy(page, ".compass, .wait")
            assert narrowest(page, OWN) >= 26


def test_changsha_holds_up_a_dealt_win_an_opened_kong_and_the_last_tile(phone):
    page = phone(reduced_motion="reduce")
    play = ChangshaPlay("111m 999p 258s 1479s 6p", opening=True, options={"birds": "2"}).begin()
    table = StagedTable(page, frame_of(play), play.game.id)
    page.tap("[data-action=show]")
    table.follow(frame_of(play.take(play.game.resume(play.send(0, table.last_action()).state))))
    expect(page.locator(".showing.dealt-win .die")).to_have_count(2)

    opened = ChangshaPlay("123m 456m 55p 78s 7777p", wall="1p 1p 6m 4m").act("open_kong", "7p")
    table.follow(frame_of(opened))
    expect(page.locator(".showing.opened-kong .tile")).to_have_count(2)
    page.tap("[data-action=offer-6m]")
    assert table.last_action() == {"type": "offer", "tile": "6m"}

    table.follow(frame_of(ChangshaPlay("123s 456s 789m 22m 35p 1m", wall="4p").discard_drawn()))
    expect(page.locator(".showing.sea")).to_be_visible()
    for _screen in each_screen(page):
        assert_tidy(page, ".compass, .wait")


def test_three_tiles_are_picked_passed_the_void_suit_goes_first_and_a_winner_may_leave(phone):
    page = phone(reduced_motion="reduce")
    play = SichuanPlay("139m 22678p 134789s", phase=SichuanPhase.EXCHANGE, voids=NO_VOIDS)
    table = StagedTable(page, frame_of(play), play.game.id)
    expect(page.locator(".lifted")).to_have_count(3)
    own(page, "1s").tap()
    expect(page.locator("[data-action=exchange]")).to_be_disabled()
    for face in ("9s", "3s"):
        own(page, face).tap()
    page.tap("[data-action=exchange]")
    action = table.last_action()
    assert action == {"type": "exchange", "tiles": ["1s", "3s", "9s"]}
    table.show(frame_of(play.send(0, action), 2))
    expect(page.locator(OWN)).to_have_count(11)

    table.show(frame_of(SichuanPlay("139m 22678p 134789s", voids=("m", "p", "s", "s")), 3))
    expect(page.get_by_role("img", name="No Dots")).to_be_visible()
    free = boxes(page, f"{OWN}:not(.barred)")
    assert sorted(box["name"] for box in free) == [f"{number} of characters" for number in (1, 3, 9)]
    own(page, "2p").tap()
    expect(page.locator("#toast")).to_contain_text("void suit first")

    frame = frame_of(crowded_sichuan()[-1])
    for seat in (1, 2):
        frame["seats"][seat]["fled"] = True
    table.follow(frame)
    expect(page.locator(".plate.right")).to_contain_text("Fled")
    expect(page.locator(".plate.far")).to_contain_text("Has left")


def test_riichi_is_declared_in_two_steps_and_shows_its_stick_dora_and_furiten(phone):
    page, play = phone(reduced_motion="reduce"), RiichiPlay(f"{PINFU} 8s", dora="8s", counters=2)
    table = StagedTable(page, frame_of(play), play.game.id)
    expect(page.locator(f"{OWN}.dora")).to_have_count(2)
    page.tap("[data-action=declare]")
    for _tap in range(2):
        own(page, "8s").tap()
    assert table.last_action() == {"type": "declare", "tile": "8s"}
    table.follow(frame_of(play.act("declare", "8s")))
    expect(page.locator('.stage [data-face="8s"]')).to_have_attribute("data-pose", "flat-left")
    expect(page.locator(".hints")).to_contain_text("Furiten")
    expect(page.locator(".plate.near")).to_contain_text("24000")
    for name in ("Counters 2", "Riichi sticks 1"):
        expect(page.get_by_role("img", name=name)).to_be_visible()
    for _screen in each_screen(page):
        assert_tidy(page, ".compass, .wait, .furiten, .sign")


def test_a_complete_hand_that_is_too_cheap_is_told_so(phone):
    page, play = phone(), McrPlay("+789p 12m 567m 234s 77z", None, None, f"{McrPlay.junk} 3m", active=3)
    table = StagedTable(page, frame_of(play), play.game.id)
    expect(page.locator(".wait")).to_contain_text("Only 1 fan")
    table.show(frame_of(play.discard_drawn(), 2))
    expect(page.locator("#toast")).to_contain_text("Complete, but only 1 fan")


def test_the_compass_follows_the_turn_and_a_discard_is_held_up_until_it_is_claimed(phone):
    page = phone(reduced_motion="reduce")
    play = McrPlay("12m 567m 234s 789p 77z", None, None, f"{McrPlay.junk} 7z", active=3)
    table = StagedTable(page, frame_of(play), play.game.id)
    expect(page.locator(".compass .active")).to_have_accessible_name("North")
    expect(page.locator(".compass .near.dealer")).to_have_accessible_name("East")
    levels = page.locator("[data-zone=wall]").evaluate_all("all => all.map(each => each.dataset.tiles)")
    assert sum(map(int, levels)) == len(play.state.wall)
    expect(page.get_by_role("img", name="Face-down tile × 13")).to_have_count(3)

    table.show(frame_of(play.discard_drawn(), 2))
    expect(page.locator('.spotlight.left [data-face="7z"]')).to_be_visible()
    expect(page.locator(".latest")).to_have_attribute("data-pose", "flat-left")
    expect(page.locator(".countdown")).not_to_be_empty()

    table.show(frame_of(play.say(0, "pung"), 3))
    expect(page.locator("[data-zone=near-melds]")).to_have_count(3)
    expect(page.locator(".spotlight, .latest")).to_have_count(0)
    expect(page.locator(".compass .active")).to_have_accessible_name("East")


def tap(page, action, state):
    if action["type"] == "exchange":
        # The bot's three are the ones that the table suggests.
        page.tap("[data-action=exchange]")
    elif action["type"] == "void":
        page.tap(f"[data-action=void-{action['suit']}]")
    else:
        tap_in_turn(page, action, state)


class Claimant(Person):
    """A bot's higher claim takes the buttons away, perhaps from under this person's finger."""

    def __init__(self, page, game):
        super().__init__(page, game, self._tap)
        self.claim, self.asked_at, self.timed_out = None, 0, set()

    def _hear(self, text):
        super()._hear(text)
        prompt = self.state and self.state["prompt"]
        claim = prompt["id"] if prompt and PASS in prompt.get("actions", ()) else None
        if claim != self.claim:
            if time.monotonic() - self.asked_at > CLAIM_SECONDS - 1:
                self.timed_out.add(self.claim)
            self.claim, self.asked_at = claim, time.monotonic()

    def _tap(self, page, action, state):
        asked = state["prompt"]["id"]
        if asked != self.claim:
            tap(page, action, state)
            return
        page.set_default_timeout(2000)
        while asked == self.claim:
            with suppress(NothingToTap):
                tap(page, action, state)
                break
        page.set_default_timeout(PATIENCE_MS)
        assert asked not in self.timed_out


@pytest.mark.parametrize("game", REGIONAL)
@pytest.mark.sampled
def test_a_hand_is_finished_by_tapping(phone, game):
    person = Claimant(phone(reduced_motion="reduce"), game).practise()
    finish_hand(person)
    expect(person.page.locator("#sheet .party .remarks")).to_have_count(len(person.state["seats"]))
    assert sum(person.state["result"]["points"]) == 0
    if game == "mahjong-mcr":
        assert_replay_is_accessible(person.page, person.state["hand"])


@pytest.mark.parametrize(
    ("game", "tiles", "verdict"),
    [
        ("mahjong-sichuan", "11223366778899m", "Full Flush2Seven Pairs24 fan: each payer pays 16"),
        ("mahjong-taiwan", "123456m 234678p 99345s", "3 tai: the winner receives 9"),
        ("mahjong-riichi", "123567m 345p 9967s 8s", "Pinfu1 han1 han 30 fu1500 points"),
        ("mahjong-mcr", "123567m 234s 789p 77z", "3 fan: too few, as a win needs 8 without flowers"),
    ],
)
def test_the_calculator_scores_by_this_games_table(phone, game, tiles, verdict):
    page = phone()
    page.goto(f"/games/{game}/rules/")
    for face in parse(tiles):
        page.tap(f'#palette [value="{face}"]')
    expect(page.locator("#verdict")).to_contain_text(verdict)
