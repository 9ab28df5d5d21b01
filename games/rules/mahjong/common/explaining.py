"""Mahjong's shared glossary, itemised results and reading of questions, for the butler's answers."""

import re
from collections.abc import Sequence

from games.rules.contract import Json
from games.rules.contract import gettext_noop as _
from games.rules.explaining import Attempt, Item, Meaning, Query, Remark, term
from games.rules.mahjong.common.fans import Fan
from games.rules.mahjong.common.handbook import picture
from games.rules.mahjong.common.tiles import HONOURS, KINDS, Tile

_RULES = {
    "chow": Remark(
        _("A chow makes three in a row of one suit, from two of your tiles and the last discard.")
    ),
    "pung": Remark(_("A pung makes three alike, from a pair of yours and the last discard.")),
    "kong": Remark(
        _("A kong is four alike, and takes a replacement tile. With the wall empty there is none.")
    ),
    "declare": Remark(
        _("You may declare ready with a discard that leaves you one tile from winning. It locks your hand.")
    ),
    "win": Remark(
        _("To win, your tiles must make four sets and a pair, or one of the game's special shapes.")
    ),
}
_VERBS = {
    "win": r"胡|自摸|听[啥哪]|[能让给以法]和|和[牌不]|\b(win|hu|mahjong on)\b",
    "kong": r"杠|\b(kong|gang|kan)\b",
    "pung": r"碰|\b(pung|pong|peng|pon)\b",
    "chow": r"吃|\b(chow|chi)\b",
    "declare": r"听|\b(declare|ready)\b",
}
_HONOURS = ("东|east", "南|south", "西|west", "北|north", "白板|white", "发财|green", "红中|red dragon")
_SUITS = {"m": r"万|m\b|of char", "p": r"筒|饼|p\b|of dot", "s": r"条|索|s\b|of bamboo"}
_DIGITS = str.maketrans("一幺么二三四五六七八九", "11123456789")


def glossary(fans: Sequence[Fan]) -> list[Meaning]:
    return [
        *map(_meaning, fans),
        Meaning(_("Chow"), [_RULES["chow"]], _example("345m"), ["吃牌"]),
        Meaning(_("Pung"), [_RULES["pung"]], _example("666z"), ["碰牌", "pong"]),
        Meaning(_("Kong"), [_RULES["kong"]], _example("9999m"), ["杠牌"]),
        Meaning(_("Winning"), [_RULES["win"]], _example("123m 567m 999m 777z 11z"), ["胡牌"]),
    ]


def _meaning(fan: Fan) -> Meaning:
    remarks = [Remark(fan.condition), Remark(_("It is worth %(value)s fan."), {"value": fan.value})]
    if fan.open_value == 0:
        remarks.append(Remark(_("Only with no open meld.")))
    elif fan.open_value:
        remarks.append(Remark(_("With an open meld: %(value)s fan."), {"value": fan.open_value}))
    if fan.id == "报听":
        remarks.append(_RULES["declare"])
    if fan.drops:
        remarks.append(Remark(_("Not counted beside it: %(fans)s."), {"fans": tuple(fan.drops.split())}))
    # Players write 胡 for 和, and have a second name for a few.
    others = {
        "碰碰和": ["对对胡", "对对和"],
        "七对": ["七小对", "七对子"],
        "杠上开花": ["杠开"],
        "断幺": ["断幺九"],
    }
    aliases = [fan.id.replace("和", "胡"), *others.get(fan.id, ())]
    return Meaning(fan.name, remarks, _example(fan.example), aliases)


def _example(notation: str) -> list[tuple[Tile | None, ...]]:
    return [group.faces for group in picture(notation)]


def itemise(result: Json, seat: int) -> list[Item]:
    details, points = result["details"], result["points"][seat]
    if "forfeit" in details:
        who = (
            _("Your opponent fled, and paid the forfeit")
            if points > 0
            else _("You fled, and paid the forfeit")
        )
        return [Item(Remark(who), str(details["forfeit"]))]
    if details["winner"] is None:
        return [Item(Remark(_("Nobody won the hand")))]
    items = [
        Item(Remark(_("You won the hand") if details["winner"] == seat else _("Your opponent won the hand")))
    ]
    items += [Item(term(fan["id"]), f"+{fan['value'] * fan['times']}") for fan in details["fans"]]
    total, factor = details["total"], details.get("factor", 1)
    if factor > 1:
        items.append(Item(Remark(_("A self-draw or a robbed kong")), f"×{factor}"))
    if total * factor > abs(points):
        items.append(Item(Remark(_("Cut to the most that a hand scores")), str(abs(points))))
    elif total * factor < abs(points):
        items.append(Item(Remark(_("Raised to the least that a win scores")), str(abs(points))))
    return items


def read(query: Query) -> Attempt | None:
    verb = next((verb for verb, words in _VERBS.items() if re.search(words, query.text)), None)
    selected = [face for face in query.selected if face in KINDS]
    choices, typed = query.choices or {}, _tile_in(query.text)
    if selected and not verb and "give" in choices:
        return Attempt({"type": choices["give"]["type"], "tiles": selected})
    tile = typed or (selected[0] if selected and verb in (None, "declare") else None)
    if not verb and not tile:
        return None
    kind = verb or "discard"
    fitting = (
        action
        for action in choices.get("actions", ())
        if action["type"] == kind and (not tile or tile in action.get("tiles", [action.get("tile", tile)]))
    )
    remarks = [_RULES[verb]] if verb else []
    if view := query.view:
        if view["players"][query.seat]["declared"]:
            remarks.append(Remark(_("You have declared ready, so your hand is locked.")))
        if verb == "win" and view["waits"]:
            waits = tuple(wait["tile"] for wait in view["waits"])
            remarks.append(Remark(_("Your hand wins on: %(tiles)s."), {"tiles": waits}))
    return Attempt(next(fitting, {"type": kind, "tile": tile}), remarks)


def _tile_in(text: str) -> Tile | None:
    for suit, words in _SUITS.items():
        if found := re.search(f"([1-9]) ?(?:{words})", text.translate(_DIGITS)):
            return found[1] + suit
    return next((tile for tile, words in zip(HONOURS, _HONOURS, strict=True) if re.search(words, text)), None)
