"""The public commands: their arguments, and what they print for programs."""

import argparse
import importlib
import io
import json
from contextlib import redirect_stdout
from unittest import mock

from django.core.management import BaseCommand, get_commands, load_command_class

from bowang.management import judge
from games.bots.runtime.pools import ALL_CORES

OFFLINE_COMMANDS = ["judge", "verify", "arena"]
COMMANDS = [
    "serve",
    "worker",
    "audit",
    "backup",
    "restore",
    "reconcile",
    "reset_second_factor",
    "accept_key",
    "changepassword",
]
_KNITTED = {"concealed": "147m 258p 36s 12345z", "win_tile": "9s"}
_FOLDED = {
    "stacks": [9, 9],
    "blinds": [1, 2],
    "min_bet": 2,
    "actions": ["d dh p1 AsAh", "d dh p2 ????", "p2 f"],
}
_SEVEN_PAIRS = {"concealed": "3333m 6699m 11447s", "win_tile": "7s"}
_PUNGS = {"concealed": "222555m 888p 222s 5s", "win_tile": "5s"}
CASES = {
    "changsha_wins": _PUNGS,
    "custom_fans": _PUNGS,
    "doudizhu_plays": {"hand": "3333TJQKA", "last": "9TJQK"},
    "go_games": {"size": 9, "moves": ["E5", "pass", "E5"]},
    "guangdong_fans": {"concealed": "111234567678p 9p", "win_tile": "5z", "self_drawn": True, "wild": "5z"},
    "holdem_hands": _FOLDED,
    "holdem_hands_antes": _FOLDED | {"antes": [1, 1]},
    "hongkong_faan": {"concealed": "123456789m 111z 5z", "win_tile": "5z", "flowers": ["1f"]},
    "hongzhong_fans": {"concealed": "123456m 789p 23s 5s 7z"},
    "mahjong2_fans": {"concealed": "11336699m 11337z", "win_tile": "7z"},
    "mahjong2_happy_fans": {"concealed": "123456789s 333p 5z", "win_tile": "5z", "bonus": "3p"},
    "mahjong_waits": {"concealed": ["2m", "3m", "1z", "1z"]},
    "mcr_fans": _KNITTED,
    "mcr_fans_two_player": _KNITTED,
    "mcr_waits": {"concealed": _KNITTED["concealed"]},
    "niuniu_hands": {"cards": "Ks Kd Qh Jc Jd"},
    "riichi_scores": {"concealed": "123m 067m 345p 99s 67s", "win_tile": "8s", "declared": "riichi"},
    "shengji_follows": {"level": "7", "trump": "s", "lead": "3s 3s", "hand": "7h 7h 2s 9s", "play": "2s 9s"},
    "sichuan_fans": _SEVEN_PAIRS,
    "taiwan_tai": {"concealed": "123456m 234678p 99s 34s", "win_tile": "5s", "seat_wind": "2z"},
    "wild_waits": {"concealed": "23m 1z 5z", "wild": "5z"},
    "xueliu_fans": _SEVEN_PAIRS,
}


def describe():
    return {name: arguments(name) for name in COMMANDS + OFFLINE_COMMANDS}


def judged(kind, lines, folder):
    (file := folder / "cases.jsonl").write_text("\n".join(lines), encoding="utf-8")
    with redirect_stdout(io.TextIOWrapper(io.BytesIO())) as printed:
        judge.main([kind, str(file)])
    return [json.loads(line) for line in printed.buffer.getvalue().splitlines()]


def arguments(name):
    """Its own arguments, by flag or by place."""
    if name in OFFLINE_COMMANDS:
        with mock.patch.object(argparse.ArgumentParser, "parse_args", autospec=True) as parse:
            parse.side_effect = SystemExit
            try:
                importlib.import_module(f"bowang.management.{name}").main([])
            except SystemExit:
                parser = parse.call_args.args[0]
    else:
        parser = load_command_class(get_commands()[name], name).create_parser("bowang", name)
    djangos = BaseCommand().create_parser("bowang", name)._option_string_actions.keys() | {
        "--skip-checks",
        "--database",
    }
    places = [action for action in parser._actions if not action.option_strings]
    actions = {f"#{place}": action for place, action in enumerate(places, 1)} | parser._option_string_actions
    return {
        flag: {
            "takes_value": action.nargs != 0,
            "required": action.required,
            "default": "one a core" if flag == "--jobs" and action.default == ALL_CORES else action.default,
            "choices": action.choices and sorted(action.choices),
        }
        for flag, action in actions.items()
        if flag not in djangos
    }


def breaks(recorded, today):
    for flag, old in recorded.items():
        if (new := today.get(flag)) is None:
            yield f"{flag} is gone"
        elif (old["takes_value"], old["default"]) != (new["takes_value"], new["default"]):
            yield f"{flag} has changed"
        elif new["choices"] and not (old["choices"] and set(old["choices"]) <= set(new["choices"])):
            yield f"{flag} takes fewer values"
    for flag, new in today.items():
        if new["required"] and not recorded.get(flag, {}).get("required"):
            yield f"{flag} is now required"
