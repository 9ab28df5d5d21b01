"""A quick estimate of two-player mahjong's fans. It leaves out those of the wait and of the moment."""

from functools import lru_cache
from itertools import combinations

from games.bots.mahjong.common.grouping import Grouping, groupings, size
from games.bots.mahjong.common.variant import CANNOT_WIN, Pay, Worth
from games.rules.mahjong.common.counts import counts_of
from games.rules.mahjong.common.distance import EVERY_KIND, by_copies, suits_of
from games.rules.mahjong.common.melds import Kind, Meld
from games.rules.mahjong.common.tiles import number
from games.rules.mahjong.mahjong2.fans import FANS
from games.rules.mahjong.mahjong2.patterns import steps
from games.rules.mahjong.mahjong2.payloads import View

FAN = {fan.id: fan.value for fan in FANS}
SELF_DRAW = 3
"""The view does not say whether a private room pays self-draws singly."""
_CONCEALED_PUNGS = (0, 0, FAN["双暗刻"], FAN["三暗刻"], FAN["四暗刻"] - FAN["碰碰和"] - FAN["门前清"])
_WINDS, _DRAGONS = 0x1111, 0x1110000
_USUAL_FANS = 13


class Fans(Worth):
    def __init__(self, view: View, seat: int, melds: tuple[Meld, ...]) -> None:
        super().__init__(view, seat, melds)
        kinds = [meld.kind for meld in melds]
        self._concealed_kongs = kinds.count(Kind.CONCEALED_KONG)
        self._laid_out = len(view["players"][seat]["flowers"]) + kinds.count(Kind.KONG) * FAN["明杠"]
        self._laid_out += self._concealed_kongs * FAN["暗杠"]

    def won(self, counts: int, last: int) -> tuple[Pay, Pay]:
        characters, _dots, _bamboos, honours = suits_of(counts + self.melded)
        fans = self._laid_out + _flush(characters)
        as_pairs = None
        if not self.melded and not counts & EVERY_KIND:
            total = fans + _seven_pairs(characters, honours)
            as_pairs = (total, SELF_DRAW * (total + FAN["自摸"]))
        if not (sets := _sets(characters, honours)):
            return as_pairs or CANNOT_WIN, CANNOT_WIN
        fans += sets[0]
        pungs = sets[1] & by_copies(counts)[2]
        concealed = pungs.bit_count() + self._concealed_kongs
        pay = _pay(fans, concealed, bool(pungs & last), self.is_open)
        return max(pay, as_pairs or pay), _pay(fans, max(concealed - 1, 0), bool(pungs & last), True)

    def promise(self, counts: int) -> tuple[float, float]:
        honours = size(suits_of(counts + self.melded)[3])
        fans = self._laid_out + _USUAL_FANS + FAN["清一色"] * 0.6 ** (honours + 1)
        mixed = (1 + SELF_DRAW) / 2
        return mixed * (fans + (0 if self.is_open else FAN["不求人"])), mixed * fans


def _pay(fans: int, concealed_pungs: int, ends_a_pung: bool, is_open: bool) -> Pay:
    on_discard = fans + _CONCEALED_PUNGS[max(concealed_pungs - ends_a_pung, 0)]
    on_draw = fans + _CONCEALED_PUNGS[concealed_pungs] + FAN["自摸" if is_open else "不求人"]
    return on_discard + (0 if is_open else FAN["门前清"]), SELF_DRAW * on_draw


def _flush(characters: int) -> int:
    hogs = FAN["四归一"] * (characters >> 2 & EVERY_KIND).bit_count()
    if not characters:
        return FAN["字一色"]
    if size(characters) < 14:
        return hogs + FAN["混一色" if characters & 0x0FFFFFFF0 else "混幺九"]
    if characters <= 0xFFFF or not characters & 0xFFFFF:
        return FAN["小于五"]
    return hogs + FAN["清一色"] + (0 if characters & 0xF0000000F else FAN["断幺"])


def _seven_pairs(characters: int, honours: int) -> int:
    if characters in (0x2222222, 0x22222220, 0x222222200):
        return FAN["连七对"] - FAN["清一色"]
    held = by_copies(honours)[0]
    return FAN["四喜七对" if held & _WINDS == _WINDS else "三元七对" if held >= _DRAGONS else "七对"]


@lru_cache(maxsize=16384)
def _sets(characters: int, honours: int) -> tuple[int, int] | None:
    """The fans of the best reading as sets and a pair, and the kinds of its pungs."""
    held, paired, pungs = by_copies(honours)
    pair = paired ^ pungs
    if not (found := _characters(characters)) or held != paired or honours & 0x4444444:
        return None
    fans, grouping = found
    if pair.bit_count() + bool(grouping.pair) != 1:
        return None
    if grouping.chows:
        fans += FAN["全带幺"] * grouping.is_outside
    elif not grouping.is_outside:
        fans += FAN["碰碰和"]
    return fans + _honours(pungs, pair), counts_of(grouping.pungs) | pungs << 108


@lru_cache(maxsize=16384)
def _characters(characters: int) -> tuple[int, Grouping] | None:
    return max(
        ((_runs(each), each) for each in groupings(characters)), key=lambda each: each[0], default=None
    )


def _runs(grouping: Grouping) -> int:
    chows, pungs, _pair = grouping
    fans = FAN["平和"] if len(chows) == 4 and grouping.pair else 0
    for name, tiles, *pattern in (
        ("一色四同顺", chows, 4, 0),
        ("一色四节高", pungs, 4, 1),
        ("一色四步高", chows, 4, 1, 2),
        ("一色三同顺", chows, 3, 0),
        ("一色三节高", pungs, 3, 1),
        ("清龙", chows, 3, 3),
        ("一色三步高", chows, 3, 1, 2),
    ):
        if len(tiles) >= pattern[0] and steps(tiles, *pattern):
            return fans + FAN[name]
    return fans + min(sum((number(high) - number(low)) % 3 == 0 for low, high in combinations(chows, 2)), 3)


def _honours(pungs: int, pair: int) -> int:
    winds, dragons = (pungs & _WINDS).bit_count(), (pungs & _DRAGONS).bit_count()
    if pair & _WINDS:
        fans = (0, 0, FAN["小三风"], FAN["小四喜"])[winds]
    else:
        fans = (0, 0, 0, FAN["大三风"], FAN["大四喜"])[winds]
    fans += (0, FAN["箭刻"], FAN["小三元" if pair & _DRAGONS else "双箭刻"], FAN["大三元"])[dragons]
    return fans + (FAN["四字刻"] - FAN["碰碰和"] if winds + dragons == 4 else 0)
