"""Write a hand of riichi as an mjai log: an event a line, with ? for tiles that its viewer may not see."""

import json
from collections.abc import Iterator, Sequence

from games.rules.contract import Json
from games.rules.contract import gettext_noop as _
from games.rules.mahjong.common.tiles import Tile, kind_of, without
from games.rules.mahjong.mahjong_riichi.match import SEATS
from games.rules.mahjong.mahjong_riichi.payloads import View
from games.rules.records import BadRecord, Format, Played

_CLAIMS = {"chow": "chi", "pung": "pon", "kong": "daiminkan"}
_DRAWS = {
    "exhausted": "fanpai",
    "nagashi": "nagashimangan",
    "nine_kinds": "kyushukyuhai",
    "four_winds": "sufonrenta",
    "four_riichi": "suchareach",
    "four_kongs": "sukaikan",
    "three_winners": "sanchaho",
}


def write(played: Played) -> str:
    if len(played.steps) < 2:
        raise BadRecord(_("Only the end of this hand was kept."))
    return "".join(json.dumps(event, ensure_ascii=False) + "\n" for event in _Log(played).events())


def _pai(tile: Tile | None) -> str:
    if tile is None:
        return "?"
    return "ESWNPFC"[int(tile[0]) - 1] if tile[1] == "z" else f"5{tile[1]}r" if tile[0] == "0" else tile


def _pais(tiles: Sequence[Tile | None]) -> list[str]:
    return [*map(_pai, tiles)]


class _Log:
    """In mjai, player 0 is the first dealer of the match."""

    def __init__(self, played: Played) -> None:
        self.played = played
        self.first: View = played.steps[0]["view"]
        self.seats = [(self.first["dealer"] - self.first["number"] + actor) % len(SEATS) for actor in SEATS]
        self.scores = list(self.first["scores"])
        self.offer: Json = {}

    def events(self) -> Iterator[Json]:
        yield {"type": "start_game", "names": [self.played.names[seat] for seat in self.seats]}
        yield from self._deal()
        for step in range(1, len(self.played.steps)):
            told = self.played.steps[step]["events"]
            # An open kong's indicator is turned with the next discard, and mjai tells of it first.
            is_discard = any(event["type"] == "discard" for event in told)
            for event in sorted(told, key=lambda event: is_discard and event["type"] != "indicator"):
                yield from self._play(event, step)
        yield from self._end(self.played.view)
        yield from ({"type": "end_kyoku"}, {"type": "end_game"})

    def _own(self, seat: int, step: int) -> Json:
        """A step from that seat's point of view, if the viewer may take it."""
        return self.played.tracks.get(seat, self.played.steps)[step]

    def _deal(self) -> Iterator[Json]:
        first, dealer = self.first, self.first["dealer"]
        players = {seat: self._own(seat, 0)["view"]["players"][seat] for seat in SEATS}
        held = {seat: player["tiles"] + player["drawn"] for seat, player in players.items()}
        yield {
            "type": "start_kyoku",
            "bakaze": _pai(first["round_wind"]),
            "kyoku": first["number"] % len(SEATS) + 1,
            "honba": first["counters"],
            "kyotaku": first["sticks"],
            "oya": self.seats.index(dealer),
            "dora_marker": _pai(first["indicators"][0]),
            "scores": [self.scores[seat] for seat in self.seats],
            "tehais": [_pais(held[seat][:13]) for seat in self.seats],
        }
        for tile in held[dealer][13:]:
            yield self._draw(dealer, tile)

    def _draw(self, seat: int, tile: Tile | None) -> Json:
        return {"type": "tsumo", "actor": self.seats.index(seat), "pai": _pai(tile)}

    def _play(self, event: Json, step: int) -> Iterator[Json]:
        kind, seat = event["type"], event.get("seat")
        if kind == "indicator":
            yield {"type": "dora", "dora_marker": _pai(event["tile"])}
        if seat is None:
            return
        actor, view = {"actor": self.seats.index(seat)}, self.played.steps[step]["view"]
        melds = view["players"][seat]["melds"]
        if kind == "draw":
            own = next(each for each in self._own(seat, step)["events"] if each["type"] == "draw")
            yield self._draw(seat, own.get("tile"))
        elif kind == "discard":
            self.offer = {"target": actor["actor"], "tile": event["tile"]}
            is_drawn = len(view["pool"]) in view["from_draw"]
            yield {"type": "dahai", **actor, "pai": _pai(event["tile"]), "tsumogiri": is_drawn}
        elif kind in _CLAIMS:
            target, tile = self.offer["target"], self.offer["tile"]
            consumed = _pais(without(event["tiles"], tile))
            yield {"type": _CLAIMS[kind], **actor, "target": target, "pai": _pai(tile), "consumed": consumed}
        elif kind == "add_kong":
            pung = next(
                each["tiles"] for each in melds if {*map(kind_of, each["tiles"])} == {kind_of(event["tile"])}
            )
            consumed = _pais(pung if len(pung) == 3 else without(pung, event["tile"]))
            yield {"type": "kakan", **actor, "pai": _pai(event["tile"]), "consumed": consumed}
        elif kind == "concealed_kong":
            yield {"type": "ankan", **actor, "consumed": _pais(melds[-1]["tiles"])}
        elif kind == "declare":
            yield {"type": "reach", **actor}
        elif kind == "stick":
            self.scores[seat] -= 1000
            yield {"type": "reach_accepted", **actor}

    def _end(self, last: View) -> Iterator[Json]:
        told = [event for step in self.played.steps for event in step["events"]]
        wins = [event for event in told if event["type"] == "win"]
        rest = [after - before for before, after in zip(self.scores, last["scores"], strict=True)]
        shares = {}
        # The first winner takes the counters and the sticks, which is all that the others' wins leave.
        for win in wins[1:]:
            shares[win["seat"]] = deltas = [0] * len(SEATS)
            for each in (event for event in told if event["type"] == "pay" and event["payee"] == win["seat"]):
                deltas[each["payer"]] -= each["points"]
                deltas[each["payee"]] += each["points"]
            rest = [whole - part for whole, part in zip(rest, deltas, strict=True)]
        for win in wins:
            seat, player = win["seat"], last["players"][win["seat"]]
            source = player["won"]["source"] if player["won"] else None
            yield {
                "type": "hora",
                "actor": self.seats.index(seat),
                "target": self.seats.index(seat if source is None else source),
                "pai": _pai(win["tile"]),
                "ura_markers": _pais(last["ura"]) if player["declared"] else [],
                **self._paid(shares.get(seat, rest)),
            }
        if last["draw"]:
            yield {"type": "ryukyoku", "reason": _DRAWS[last["draw"]], **self._paid(rest)}

    def _paid(self, deltas: Sequence[int]) -> Json:
        self.scores = [score + delta for score, delta in zip(self.scores, deltas, strict=True)]
        return {
            "deltas": [deltas[seat] for seat in self.seats],
            "scores": [self.scores[seat] for seat in self.seats],
        }


FORMATS = (Format("mjai", "mjai", "mjson", write, "application/x-ndjson"),)
