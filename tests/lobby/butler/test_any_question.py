"""Properties of how the butler reads and answers, for questions that nobody wrote down."""

import random
from dataclasses import replace
from functools import partial

import pytest

from games.registry import GAMES
from lobby.butler import asking
from lobby.butler.answers import Topic
from lobby.butler.scene import Scene
from lobby.butler.words import names, spelling
from lobby.butler.words.understanding import understand
from tests.lobby.butler.test_understanding import PHRASINGS
from tests.support import costs
from tests.support.butler import Asker

QUESTIONS = [question for group in PHRASINGS.values() for question in group.split("|")]
WRITTEN = (
    "0|1|9|10|999999999999|1.5万|٣|²|a|k|t|h8|o15|p16|五万|0筒|东|大王|王炸|8个3|对|带|加注|下注|倍|炮二平五|前兵进1|"
    "c2=5|不能|出|碰|吃|杠|胡|bw270115|raise |bet |pass|pair of |-|,|%s|{0}|<b>|\\|🀄| "
)
SCRAPS = WRITTEN.split("|")


def retyped(question, rng):
    """In any case and width, with stray spaces and characters that draw nothing."""

    def key(each):
        if each == " ":
            return rng.choice([" ", "  ", "\u3000", "\n"])
        each = rng.choice([each.lower(), each.upper()])
        wide = chr(ord(each) + 0xFEE0) if each.isascii() and rng.random() < 0.3 else each
        return wide + rng.choice(["", "", "", "\u200b", "\u200d", "\ufe0f"])

    return f" {''.join(map(key, question))}\n"


def test_a_question_means_the_same_however_it_is_typed():
    rng = random.Random(1)
    for question in QUESTIONS:
        assert understand(retyped(question, rng)) == understand(question), question


def test_a_question_that_the_butler_offers_back_means_the_same():
    for question in map(understand, QUESTIONS):
        assert understand(question.text) == question


def test_every_name_is_found_with_its_own_meaning():
    for name in [*names.games(), *names.meanings()]:
        [found], rest = names.finder().take(f"{name}?")
        # "takeback" is found as "take back".
        assert (names.games().get(found), names.meanings().get(found), rest) == (
            names.games().get(name),
            names.meanings().get(name),
            " ?",
        )


@pytest.mark.parametrize("game", GAMES)
def test_any_question_at_any_table_gets_an_answer_and_costs_little(game, drive):
    table = drive(GAMES[game].listing.game.min_seats, game=game, kind="room").deal()
    user, rng = table.users[table.until_prompt()], random.Random(game)
    scene = Scene(user, f"/tables/{table.id}/")

    def ask(typed, topic=Topic.MOVE):
        question = replace(understand(typed, topic=topic), selected=rng.sample(SCRAPS, rng.randrange(2)))
        return asking.answer(question, scene).lines()

    for _question in range(25):
        typed = "".join(rng.choices(SCRAPS, k=rng.randint(1, 6)))
        assert list(ask(typed)), typed
        assert list(ask(typed + rng.choice(QUESTIONS), rng.choice([None, *Topic]))), typed
    ordinary = costs.usual(partial(Asker(user), "为什么不能出", page=scene.page))
    for scrap in rng.sample(SCRAPS[:-1], 8):
        typed = spelling.plain(scrap * asking.LONGEST_QUESTION)[: asking.LONGEST_QUESTION]
        assert not costs.is_dear(partial(ask, typed), ordinary), scrap


def test_a_question_is_measured_as_it_will_be_read(database):
    assert Asker().refused("ask/", text="ﷺ" * 200) == (400, "too_long")
    assert "don't know" in Asker()("ﷺ" * 11)
