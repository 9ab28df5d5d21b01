import pytest

from games.rules.contract import Illegal
from games.rules.mahjong.common.cases import judge_waits
from games.rules.mahjong.mahjong2_happy.fans import FANS
from games.rules.mahjong.mahjong2_happy.referee import judge_fans
from tests.support.mahjong import tiles_and_melds


def judged(notation, **circumstances):
    """The last tile wins."""
    tiles, melds = tiles_and_melds(notation)
    melds = [meld.as_json() for meld in melds]
    return judge_fans({"concealed": list(tiles[:-1]), "melds": melds, "win_tile": tiles[-1]} | circumstances)


def test_each_fan_drops_only_those_below_it():
    order = [fan.id for fan in FANS]
    assert all(order.index(dropped) > order.index(fan.id) for fan in FANS for dropped in fan.drops.split())


@pytest.mark.parametrize("fan", [fan for fan in FANS if fan.example], ids=lambda fan: fan.name)
def test_the_picture_on_the_rules_page_scores_its_fan(fan):
    assert fan.id in judged(fan.example, dealer=True)["fans"]


@pytest.mark.parametrize(
    ("hand", "fans", "total"),
    [
        ("345m 345p 345s 789m 22z", "三色同顺 门清", 3),
        ("+345m 345p 345s 789m 22z", "三色同顺", 1),
        ("123s 456s 789s 333p 55z", "一条龙 门清", 3),
        ("+123s 456s 789s 333p 55z", "一条龙", 1),
        ("123s 456p 789s 333p 55z", "门清", 1),
        ("123m 789p 999s 444z 11m", "全带幺 门清", 3),
        ("+123m 789p 999s 444z 11m", "全带幺", 1),
        ("123m 789p 999s 123s 11p", "纯全带幺 门清", 4),
        ("+123m 789p 999s 123s 11p", "纯全带幺", 2),
        ("123p 567p 888p 222z 66z", "混一色 门清", 4),
        ("+123p 567p 888p 222z 66z", "混一色", 2),
        ("123s 345s 666s 789s 88s", "清一色 门清", 7),
        ("+123s 345s 666s 789s 88s", "清一色", 5),
        ("345p 345p 789m 222s 77z", "一般高 门清", 2),
        ("345p 345p +789m 222s 77z", "", 0),
        ("234m 234m 678p 678p 44z", "两般高 门清", 4),
        ("11m 66m 33p 99p 44s 11z 77z", "七对", 2),
        ("11m 99m 11p 99p 11s 11z 77z", "七对 混幺九", 4),
        ("+111m +999p 222z 111s 44z", "混幺九 碰碰和", 4),
        ("+666z 777z 123m 567s 55z", "小三元 箭刻", 4),
        ("+555m 555p 555s 234m 22s", "三色同刻 断幺", 3),
        ("#1111m +8888p +3333s 456m 77z", "三杠", 2),
        ("#1111m 888p 333s 456m 77z", "三暗刻 门清", 3),
        ("111m 888p 456m 77z 333s", "门清", 1),
        ("123m 567p 789s 99m 34s 5s", "平和 门清", 2),
        ("123m 567p 789s 11z 34s 5s", "平和 门清", 2),
        ("123m 567p 789s 33z 34s 5s", "门清", 1),
        ("123m 567p 789s 55z 34s 5s", "门清", 1),
        ("123m 567p 789s 99m 35s 4s", "门清", 1),
        ("123m 567p 789s 99m 12s 3s", "门清", 1),
        ("+123m 567p 789s 99m 34s 5s", "", 0),
        ("555z 666z 777z 111z 22z", "大三元", 13),
    ],
)
def test_a_win_on_a_discard_by_the_other_seat(hand, fans, total):
    verdict = judged(hand)
    assert (set(verdict["fans"]), verdict["total"]) == (set(fans.split()), total)


def test_the_fourth_concealed_pung_must_be_drawn():
    hand = "222m 555p 888s 99m 444z"
    assert judged(hand, self_drawn=True)["fans"] == {"四暗刻": 1}
    assert judged(hand)["fans"].keys() == {"碰碰和", "三暗刻", "门清"}


def test_the_circumstances_add_one_fan_each():
    verdict = judged(
        "+1111m 567p 789s 345s 99m", self_drawn=True, about_kong=True, declared="ready", bonus="9m"
    )
    assert verdict == {"total": 5, "points": 5, "fans": {"报听": 1, "自摸": 1, "杠上开花": 1, "花牌": 2}}


def test_the_waits_referee_can_ask_for_different_pairs():
    case = {"concealed": "1111m 22p 55p 99s 11z 7z"}
    assert (judge_waits(case), judge_waits(case | {"distinct_pairs": True})) == (
        {"waits": ["7z"]},
        {"waits": []},
    )


@pytest.mark.parametrize(
    ("code", "hand", "circumstances"),
    [
        ("not_a_win", "1111m 22p 55p 99s 11z 77z", {}),
        ("tile_count", "123m 11z", {}),
        ("fifth_copy", "+1111m 567p 789s 345s 99m", {"bonus": "1m"}),
        ("bad_flag", "123m 567p 789s 345s 99m", {"bonus": ["1m"]}),
        ("bad_flag", "123m 567p 789s 345s 99m", {"first_turn": "human"}),
        ("impossible", "123m 567p 789s 345s 99m", {"wall_last": True, "first_turn": "earth"}),
    ],
)
def test_the_referee_refuses_what_cannot_be(code, hand, circumstances):
    with pytest.raises(Illegal) as refused:
        judged(hand, **circumstances)
    assert refused.value.code == code
