"""Fifteen more listings, which name no door, to try the lobby with thirty games."""

from dataclasses import replace

from games.registry import GAMES

_LIKE = {
    "mahjong-mcr": [
        "血流成河",
        "广东推倒胡",
        "日本立直麻将",
        "红中麻将",
        "长沙麻将",
        "武汉麻将",
        "台湾十六张",
        "杭州麻将",
    ],
    "guandan": ["升级", "锄大地", "双扣", "十三水"],
    "xiangqi": ["围棋", "两人军棋", "四国军棋"],
}


def entries():
    made = {}
    for like, names in _LIKE.items():
        entry = GAMES[like]
        for number, name in enumerate(names):
            game = type("ToCome", (type(entry.listing.game),), {"id": f"{like}-{number}"})()
            made[game.id] = entry._replace(listing=replace(entry.listing, game=game, name=name, door=None))
    return made
