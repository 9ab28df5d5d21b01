"""Worked examples of Sichuan scoring, and its shapes against the wait vectors."""

import json

import pytest

from games.rules.contract import Illegal
from games.rules.mahjong.mahjong_sichuan.fans import FANS
from games.rules.mahjong.mahjong_sichuan.referee import judge_fans
from games.rules.mahjong.mahjong_sichuan.state import KINDS
from tests.support.hall import ROOT
from tests.support.mahjong4 import SichuanPlay, case

EVERY_OPTION = {"terminals": "on", "closed": "on"}


@pytest.mark.parametrize(
    ("hand", "told", "fans", "points"),
    [
        ("+999m 123m 345p 678p 55p", {}, {"平胡": 1}, 1),
        ("+999m 123m 345p 678p 55p", {"self_drawn": True}, {"平胡": 1}, 2),
        ("+333p +777p 444s 999s 66s", {"self_drawn": True, "self_draw": "fan"}, {"对对胡": 1, "自摸": 1}, 4),
        ("+333p +777p 444p 999p 11p", {}, {"清一色": 1, "对对胡": 1}, 8),
        ("+111m +666m +333s +7777s 99s", {}, {"对对胡": 1, "金钩钓": 1, "根": 1}, 8),
        ("11m 22m 33m 66m 77m 88m 99m", {}, {"清一色": 1, "七对": 1}, 16),
        ("3333m 66m 99m 11s 44s 77s", {}, {"龙七对": 1}, 8),
        ("3333m 6666m 11s 44s 77s", {}, {"龙七对": 1, "根": 1}, 16),
        ("+1111m +3333m +5555m 777m 99m", {"cap": 3}, {"清一色": 1, "对对胡": 1, "根": 3}, 8),
        ("+1111m +3333m +5555m 777m 99m", {"self_drawn": True}, {"清一色": 1, "对对胡": 1, "根": 3}, 17),
        ("+222m +888m 555s 888s 22s", {}, {"对对胡": 1}, 2),
        ("+222m +888m 555s 888s 22s", EVERY_OPTION, {"将对": 1}, 8),
        ("234m 567m 345s 888s 66s", EVERY_OPTION, {"门清": 1, "中张": 1}, 4),
        ("111m 222m 333m 777s 99s", {}, {"对对胡": 1}, 2),
        ("111m 222m 333m 789s 99s", {"terminals": "on"}, {"带幺九": 1}, 4),
    ],
)
def test_worked_examples(hand, told, fans, points):
    verdict = judge_fans(case(hand, **told))
    assert (verdict["fans"], verdict["points"]) == (fans, points)


@pytest.mark.parametrize("fan", [fan for fan in FANS if fan.example], ids=lambda fan: fan.name)
def test_each_example_on_the_rules_page_scores_its_fan(fan):
    assert fan.id in judge_fans(case(fan.example, **EVERY_OPTION))["fans"]


@pytest.mark.parametrize(
    "hand", ["123m 456p 789s 111s 99m", "+123m 456m 789s 111s 99m", "123m 456m 789s 111s 11z"]
)
def test_three_suits_a_chow_and_honours_are_refused(hand):
    with pytest.raises(Illegal):
        judge_fans(case(hand))


def test_waits_are_those_of_the_vectors_unless_the_void_suit_is_held():
    path = ROOT.parent / "shared" / "vectors" / "mahjong_waits.jsonl"
    if not path.exists():
        pytest.skip("needs the test vectors in ../shared/vectors")
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    suited = [each for each in cases if set(each["input"]["concealed"]) <= set(KINDS)]
    assert len(suited) > 500
    for index, each in enumerate(suited):
        tiles, void = " ".join(each["input"]["concealed"]), "mps"[index % 3]
        play = SichuanPlay(None, tiles, voids=(void,) * 4)
        assert list(play.game.waits(play.state, 1)) == ([] if void in tiles else each["expect"]["waits"])
