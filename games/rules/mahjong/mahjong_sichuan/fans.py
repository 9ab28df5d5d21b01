"""The fans (番种), highest first. Each doubles the hand. Scoring and the rules page both read this table."""

from games.rules.contract import gettext_noop as _
from games.rules.mahjong.common.fans import Fan
from games.rules.mahjong.common.patterns import kongs, one_suit, only, outside, tile_hogs
from games.rules.mahjong.common.tiles import TERMINALS
from games.rules.mahjong.mahjong_sichuan.state import KINDS

_GENERALS = frozenset(tile for tile in KINDS if tile[0] in "258")

# fmt: off
FANS = (
    Fan("天胡", 5, _("Heavenly Win"), _("The dealer wins before discarding or making a kong."),
        lambda r: r.win.first_turn == "heaven"),
    Fan("地胡", 5, _("Earthly Win"), _("Another seat wins on its first draw, with no meld on the table."),
        lambda r: r.win.first_turn == "earth"),
    Fan("将七对", 4, _("Seven Pairs of Generals"), _("Seven pairs of 2s, 5s and 8s. It includes one root."),
        lambda r: r.seven_pairs and only(r, _GENERALS),
        drops="龙七对 七对 门清 中张", example="2222m 55m 88m 22p 55p 88p"),
    Fan("龙七对", 3, _("Dragon Seven Pairs"), _("Seven pairs with four alike. It includes that one root."),
        lambda r: r.seven_pairs and tile_hogs(r) > 0, drops="七对 门清", example="3333m 66m 99m 11s 44s 77s"),
    Fan("将对", 3, _("Triplets of Generals"), _("Four pungs and a pair of 2s, 5s and 8s."),
        lambda r: len(r.pungs) == 4 and only(r, _GENERALS),
        drops="对对胡 中张", example="+222m +888m 555s 888s 22s"),
    Fan("清一色", 2, _("Full Flush"), _("Only one suit."),
        one_suit, example="+111p 234p 567p 678p 99p"),
    Fan("七对", 2, _("Seven Pairs"), _("Seven pairs; four alike are two pairs."),
        lambda r: r.seven_pairs, drops="门清", example="11m 33m 66m 99m 22p 55p 77p"),
    Fan("带幺九", 2, _("Terminals in Every Set"), _("Every set and pair holds a 1 or a 9."),
        outside, example="+999m 123m 123s 789s 11s"),
    Fan("对对胡", 1, _("All Triplets"), _("Four pungs."),
        lambda r: len(r.pungs) == 4, example="+333p +777p 444s 999s 66s"),
    Fan("金钩钓", 1, _("Golden Hook"), _("Four melds, and a single tile waiting for its pair."),
        lambda r: len(r.win.melds) == 4, example="+111m +666m +333s +777s 99s"),
    Fan("根", 1, _("Root"), _("Each kind with all four copies in the hand, as a kong or not."),
        lambda r: kongs(r) + tile_hogs(r) - r.seven_pairs * (tile_hogs(r) > 0),
        example="+555m 456m 123p 789p 22p"),
    Fan("门清", 1, _("Closed Hand"), _("No meld but concealed kongs."),
        lambda r: not r.win.open_melds, example="123m 567m 345s 888s 99s"),
    Fan("中张", 1, _("Middle Tiles Only"), _("No 1 and no 9."),
        lambda r: r.win.kinds.isdisjoint(TERMINALS), example="+222p 456p 345s 678s 55s"),
    Fan("杠上花", 1, _("Kong Blossom"), _("Won on a kong's replacement tile."),
        lambda r: r.win.about_kong and r.win.self_drawn),
    Fan("杠上炮", 1, _("Shot after a Kong"), _("Won on the discard that follows the discarder's kong."),
        lambda r: r.win.kong_discard),
    Fan("抢杠胡", 1, _("Kong Robbery"), _("Won on the tile that another player adds to a pung."),
        lambda r: r.win.about_kong and not r.win.self_drawn),
    Fan("海底捞月", 1, _("Last Tile"), _("Won with the wall empty, by draw or discard."),
        lambda r: r.win.wall_last),
    Fan("自摸", 1, _("Self-Drawn"), _("The winning tile was drawn, where the room counts that as a fan."),
        lambda r: r.win.self_drawn),
    Fan("平胡", 0, _("Plain Win"), _("Four sets and a pair, with no fan."),
        None, example="+999m 123m 345p 678p 55p"),
)
# fmt: on

BY_ID = {fan.id: fan for fan in FANS}
