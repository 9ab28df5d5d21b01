"""What a hand of this game holds besides its tiles."""

from dataclasses import dataclass

from games.rules.mahjong.common.state import Hand


@dataclass(frozen=True, kw_only=True)
class DicedHand(Hand):
    heavenly_ready = True

    dice: tuple[int, ...]
    self_draw_factor: int
