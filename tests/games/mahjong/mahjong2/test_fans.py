import pytest

from games.rules.mahjong.common.readings import Win
from games.rules.mahjong.mahjong2.fans import BY_ID, FANS
from games.rules.mahjong.mahjong2.scoring import score
from tests.support.mahjong import tiles_and_melds


def fans(notation, win, **circumstances):
    return score(Win(*tiles_and_melds(notation), win, **circumstances))


def test_there_are_64_fans_and_each_drops_only_lower_ones():
    order = [fan.id for fan in FANS]
    assert len(BY_ID) == 64
    assert all(order.index(dropped) > order.index(fan.id) for fan in FANS for dropped in fan.drops.split())


@pytest.mark.parametrize("fan", [fan for fan in FANS if fan.example], ids=lambda fan: fan.name)
def test_the_picture_on_the_rules_page_scores_its_fan(fan):
    tiles, melds = tiles_and_melds(fan.example)
    win = Win(tiles[:-1], melds, tiles[-1])
    assert fan.id in score(win)
    assert max(map(win.tiles.count, win.tiles)) <= 4


def test_a_discard_that_fits_the_chow_leaves_the_pung_concealed():
    assert "三暗刻" in fans("11123999m 11177z", "1m")


def test_no_closed_wait_when_another_tile_also_wins():
    assert "坎张" not in fans("+444z 78889m 11z 777z", "8m")


def test_a_dropped_fan_drops_nothing():
    assert fans("1133669m 9m 11337z", "7z", self_drawn=True).keys() >= {"七对", "自摸"}


def test_a_chow_makes_the_same_fan_only_once():
    assert fans("+123m +123m +456m 111z 7z", "7z")["连六"] == 1


def test_four_chows_combine_at_most_three_times():
    counted = fans("+123m +123m +456m +456m 7z", "7z")
    assert counted["一般高"] + counted["连六"] == 3


def test_tiles_that_have_not_won_score_nothing():
    assert fans("123456789m 1234z", "5z") == {}
