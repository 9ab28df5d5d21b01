"""The fans (番种), highest first. Scoring and the rules page both read this table."""

from collections import Counter
from collections.abc import Collection

from games.rules.contract import gettext_noop as _
from games.rules.mahjong.common.fans import Fan
from games.rules.mahjong.common.patterns import kongs, mixed, nine_gates, one_suit, only, outside, pungs_of
from games.rules.mahjong.common.readings import Place, Reading
from games.rules.mahjong.common.shapes import is_thirteen_orphans
from games.rules.mahjong.common.tiles import DRAGONS, HONOURS, ORPHANS, TERMINALS, WINDS, Tile, parse

LIMIT = 13
"""The most that a hand scores (役满)."""

_GREEN = parse("23468s 6z")


def own_wind(*, dealer: bool) -> Tile:
    """East, or West."""
    return "1z" if dealer else "3z"


def _in_three_suits(tiles: Collection[Tile]) -> bool:
    return any(all(tile[0] + suit in tiles for suit in "mps") for tile in tiles)


def _straight(reading: Reading) -> bool:
    return any(all(start + suit in reading.chows for start in "147") for suit in "mps")


def _doubled_chows(reading: Reading) -> int:
    return sum(copies // 2 for copies in Counter(reading.chows).values())


def _plain(reading: Reading) -> bool:
    worthless_pair = reading.pair not in (*DRAGONS, reading.win.own_wind)
    return len(reading.chows) == 4 and worthless_pair and reading.place is Place.SIDE


# fmt: off
FANS = (
    Fan("天和", LIMIT, _("Blessing of Heaven"), _("The dealer's 14 tiles win as they were dealt."),
        lambda r: r.win.first_turn == "heaven"),
    Fan("地和", LIMIT, _("Blessing of Earth"),
        _("The other seat wins on its first draw, having swapped no tile."),
        lambda r: r.win.first_turn == "earth"),
    Fan("大三元", LIMIT, _("Big Three Dragons"), _("Pungs of all three dragons."),
        lambda r: pungs_of(r, DRAGONS) == 3, example="555z 666z 777z 123p 99s"),
    Fan("大四喜", LIMIT, _("Big Four Winds"), _("Pungs of all four winds."),
        lambda r: pungs_of(r, WINDS) == 4, example="+111z 222z 333z 444z 55p"),
    Fan("小四喜", LIMIT, _("Little Four Winds"), _("Three wind pungs and a wind pair."),
        lambda r: pungs_of(r, WINDS) == 3 and r.pair in WINDS, example="111z 222z 333z 345s 44z"),
    Fan("字一色", LIMIT, _("All Honours"), _("Only honours, in either shape."),
        lambda r: only(r, HONOURS), example="+111z 333z 555z 777z 44z"),
    Fan("四杠", LIMIT, _("Four Kongs"), _("Four kongs."),
        lambda r: kongs(r) == 4, example="+2222m +7777p +4444s +6666z 55m"),
    Fan("四暗刻", LIMIT, _("Four Concealed Pungs"), _("Four concealed pungs."),
        lambda r: r.concealed_pungs == 4, example="222m 555p 888s 333z 99m"),
    Fan("九莲宝灯", LIMIT, _("Nine Gates"), _("1112345678999 held concealed before the winning tile."),
        nine_gates, example="111p 2345678p 999p 5p"),
    Fan("十三幺", LIMIT, _("Thirteen Orphans"), _("One of each 1, 9 and honour, and one more of any."),
        lambda r: is_thirteen_orphans(r.win.tiles), example="19m 19p 19s 1234z 567z 7z"),
    Fan("绿一色", LIMIT, _("All Green"), _("Only the 2, 3, 4, 6 and 8 of bamboos and green dragons."),
        lambda r: only(r, _GREEN), example="234s 234s 666s 888s 66z"),
    Fan("清幺九", LIMIT, _("All Terminals"), _("Only 1s and 9s."),
        lambda r: only(r, TERMINALS), example="+111m 999m 111p 999s 11s"),
    Fan("清一色", 6, _("Full Flush"), _("Only one suit."),
        lambda r: one_suit(r) and not mixed(r),
        drops="混一色", example="123s 345s 666s 789s 88s", open_value=5),
    Fan("两般高", 3, _("Two Double Chows"), _("Two chows, each of them twice."),
        lambda r: _doubled_chows(r) == 2,
        drops="一般高 七对", example="234m 234m 678p 678p 44z", open_value=0),
    Fan("纯全带幺", 3, _("Pure Outside Hand"), _("Every set and pair holds a 1 or a 9."),
        lambda r: outside(r, frozenset(TERMINALS)),
        drops="全带幺", example="123m 789p 999s 123s 11p", open_value=2),
    Fan("混一色", 3, _("Half Flush"), _("One suit and honours."),
        mixed, example="123p 567p 888p 222z 66z", open_value=2),
    Fan("七对", 2, _("Seven Pairs"), _("Seven different pairs."),
        lambda r: r.seven_pairs, drops="门清", example="11m 66m 33p 99p 44s 11z 77z"),
    Fan("碰碰和", 2, _("All Pungs"), _("Four pungs."),
        lambda r: len(r.pungs) == 4, example="+222m +666p 999s 444z 77z"),
    Fan("三暗刻", 2, _("Three Concealed Pungs"), _("Three concealed pungs."),
        lambda r: r.concealed_pungs >= 3, example="222m 888p 444z 456s 77z"),
    Fan("三杠", 2, _("Three Kongs"), _("Three kongs."),
        lambda r: kongs(r) >= 3, example="+1111m +8888p +3333s 456m 77z"),
    Fan("三色同刻", 2, _("Triple Pung"), _("Pungs of one number in all three suits."),
        lambda r: _in_three_suits(r.pungs), example="+555m 555p 555s 123m 22z"),
    Fan("小三元", 2, _("Little Three Dragons"), _("Two dragon pungs, which also count, and a dragon pair."),
        lambda r: pungs_of(r, DRAGONS) == 2 and r.pair in DRAGONS, example="666z 777z 123m 567s 55z"),
    Fan("混幺九", 2, _("Terminals and Honours"), _("Only 1s, 9s and honours."),
        lambda r: only(r, ORPHANS), drops="全带幺", example="+111m 999p 222z 111s 44z"),
    Fan("三色同顺", 2, _("Mixed Triple Chow"), _("The same chow in all three suits."),
        lambda r: _in_three_suits(r.chows), example="345m 345p 345s 789m 22z", open_value=1),
    Fan("一条龙", 2, _("Full Straight"), _("123, 456 and 789 in one suit."),
        _straight, example="123s 456s 789s 333p 55z", open_value=1),
    Fan("全带幺", 2, _("Outside Hand"), _("Every set and pair holds a 1, a 9 or an honour."),
        outside, example="123m 789p 999s 444z 11m", open_value=1),
    Fan("报听", 1, _("Declared Ready"), _("Won after declaring ready."),
        lambda r: r.win.declared is not None),
    Fan("自摸", 1, _("Self-Drawn"), _("The winning tile was drawn, fished or robbed from a kong."),
        lambda r: r.win.self_drawn or r.win.about_kong),
    Fan("门清", 1, _("Closed Hand"), _("No meld but concealed kongs."),
        lambda r: not r.win.open_melds),
    Fan("平和", 1, _("All Chows"),
        _("Four chows, a pair that is no dragon and not your own wind, and a two-sided wait."),
        _plain, example="123m 567p 789s 99m 34s 5s", open_value=0),
    Fan("断幺", 1, _("All Simples"), _("No 1, 9 or honour."),
        lambda r: r.win.kinds.isdisjoint(ORPHANS), example="234m 345p 666s 678s 22p"),
    Fan("一般高", 1, _("Double Chow"), _("The same chow twice."),
        lambda r: _doubled_chows(r) > 0, example="345p 345p 789m 222s 77z", open_value=0),
    Fan("箭刻", 1, _("Dragon Pung"), _("Each dragon pung."),
        lambda r: pungs_of(r, DRAGONS), example="+777z 123m 345p 789s 22z"),
    Fan("门风刻", 1, _("Seat Wind"), _("A pung of your own wind: East for the dealer, West for the other."),
        lambda r: r.win.own_wind in r.pungs, example="+111z 234m 567p 789s 55s"),
    Fan("杠上开花", 1, _("Out on a Replacement"), _("Won on a kong's replacement tile."),
        lambda r: r.win.about_kong and r.win.self_drawn),
    Fan("抢杠", 1, _("Robbed Kong"), _("Won on the tile that the opponent adds to a pung."),
        lambda r: r.win.about_kong and not r.win.self_drawn),
    Fan("海底捞月", 1, _("Moon from the Sea"), _("Won by fishing."),
        lambda r: r.win.wall_last),
    Fan("花牌", 1, _("Bonus Tile"), _("Each copy of the bonus tile."),
        lambda r: r.win.flowers),
)
# fmt: on

BY_ID = {fan.id: fan for fan in FANS}
