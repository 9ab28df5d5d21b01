"""A quick estimate of happy mahjong's points. It leaves out the fans of the moment, and the rarest."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from games.bots.mahjong.common.grouping import groupings, size
from games.bots.mahjong.common.variant import CANNOT_WIN, Pay, Worth
from games.rules.mahjong.common.counts import ONE, counts_of
from games.rules.mahjong.common.distance import by_copies, suits_of
from games.rules.mahjong.common.melds import Kind, Meld
from games.rules.mahjong.common.tiles import DRAGONS, ORPHANS
from games.rules.mahjong.mahjong2_happy.fans import FANS, LIMIT, own_wind
from games.rules.mahjong.mahjong2_happy.payloads import View

SHUT, OPEN = ({fan.id: fan.worth(open_melds) for fan in FANS} for open_melds in (0, 1))
_ORPHANS, _DRAGONS = 15 * counts_of(ORPHANS), counts_of(DRAGONS)
_STRAIGHT = counts_of(("1m", "4m", "7m"))
_FOR_DECLARING_AND_DRAWING = 1.4
_FOR_A_PLAIN_CLOSED_HAND = 0.5


class _Suit(NamedTuple):
    chows: int
    """Counted by their lowest tiles."""
    pungs: int
    doubled: int
    is_outside: bool


class Points(Worth):
    def __init__(self, view: View, seat: int, melds: tuple[Meld, ...]) -> None:
        super().__init__(view, seat, melds)
        self._bonus = ONE[view["bonus"]]
        self._valued = _DRAGONS | ONE[own_wind(dealer=seat == view["dealer"])]
        self._concealed_kongs = sum(meld.kind is Kind.CONCEALED_KONG for meld in melds)

    def won(self, counts: int, last: int) -> tuple[Pay, Pay]:
        whole = counts + self.melded
        *suits, honours = suits_of(whole)
        held, paired, tripled = by_copies(whole)
        fans = [] if whole & _ORPHANS else ["断幺"]
        if sum(map(bool, suits)) <= 1:
            fans.append("清一色" if not honours else "混一色" if any(suits) else "字一色")
        extra = whole // self._bonus & 15
        first, second, third = map(_suit, suits)
        if not (first and second and third) or (whole == 2 * held and not _is_two_double_chows(suits)):
            fans.append("七对" if held == paired else "十三幺")
            return _pay(extra + sum(map(SHUT.__getitem__, fans)), 0, False), CANNOT_WIN

        honour_pungs = tripled >> 108 << 108
        fans += _of_sets(first, second, third, honours)
        extra += (honour_pungs & self._valued).bit_count()
        if paired & _DRAGONS == _DRAGONS:
            fans.append("大三元" if tripled & _DRAGONS == _DRAGONS else "小三元")
        pungs = (first.pungs | second.pungs << 36 | third.pungs << 72 | honour_pungs) & by_copies(counts)[2]
        concealed, ends_a_pung = pungs.bit_count() + self._concealed_kongs, bool(pungs & last)
        chows = first.chows | second.chows << 36 | third.chows << 72
        if size(chows) == 4 and not held & self._valued and _is_two_sided(chows, last):
            fans.append("平和")
        as_open = extra + sum(map(OPEN.__getitem__, fans))
        as_it_is = as_open if self.is_open else extra + sum(map(SHUT.__getitem__, fans)) + SHUT["门清"]
        return _pay(as_it_is, concealed, ends_a_pung), _pay(as_open, concealed - 1, ends_a_pung)

    def promise(self, counts: int) -> tuple[float, float]:
        whole = counts + self.melded
        _held, paired, tripled = by_copies(whole)
        *suits, _honours = map(size, suits_of(whole))
        points = _FOR_DECLARING_AND_DRAWING + 0.8 * (whole // self._bonus & 15)
        points += 0.5 * ((paired & self._valued).bit_count() + (tripled & self._valued).bit_count())
        points += 0.6 ** (size(whole & _ORPHANS) + 0.5)
        flush = 0.6 ** (sum(suits) - max(suits))
        as_open = points + flush * OPEN["混一色"]
        as_shut = points + flush * SHUT["混一色"] + SHUT["门清"] + _FOR_A_PLAIN_CLOSED_HAND
        return as_open if self.is_open else as_shut, as_open


def _pay(fans: int, concealed_pungs: int, ends_a_pung: bool) -> Pay:
    of_pungs = {3: SHUT["三暗刻"], 4: LIMIT}
    on_discard = fans + of_pungs.get(concealed_pungs - ends_a_pung, 0)
    on_draw = fans + of_pungs.get(concealed_pungs, 0) + SHUT["自摸"]
    return min(on_discard, LIMIT), min(on_draw, LIMIT)


@lru_cache(maxsize=8192)
def _suit(counts: int) -> _Suit | None:
    """Read with as many pungs as it can be."""
    if not (found := groupings(counts)):
        return None
    best = max(found, key=lambda each: len(each.pungs))
    doubled = sum(copies // 2 for copies in Counter(best.chows).values())
    return _Suit(counts_of(best.chows), counts_of(best.pungs), doubled, best.is_outside)


def _is_two_double_chows(suits: list[int]) -> bool:
    return sum(suit.doubled for suit in map(_suit, suits) if suit) == 2


def _is_two_sided(chows: int, last: int) -> bool:
    place = last.bit_length() // 4 % 9
    return bool((chows & 15 * last and place != 6) or (chows << 8 & 15 * last and place != 2))


def _of_sets(first: _Suit, second: _Suit, third: _Suit, honours: int) -> list[str]:
    fans = []
    starts = [by_copies(suit.chows)[0] for suit in (first, second, third)]
    if doubled := first.doubled + second.doubled + third.doubled:
        fans.append("一般高" if doubled == 1 else "两般高")
    if not any(starts):
        fans.append("碰碰和")
    elif starts[0] & starts[1] & starts[2]:
        fans.append("三色同顺")
    elif any(each & _STRAIGHT == _STRAIGHT for each in starts):
        fans.append("一条龙")
    if first.is_outside and second.is_outside and third.is_outside:
        fans.append("全带幺" if honours else "纯全带幺")
    return fans
