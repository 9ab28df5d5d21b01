"""The public commands: their arguments, and what they print for programs."""

import argparse
import importlib
import io
import json
from contextlib import redirect_stdout
from unittest import mock

from django.core.management import BaseCommand, get_commands, load_command_class

from bowang.management import judge

OFFLINE_COMMANDS = ["judge", "verify"]
COMMANDS = [
    "serve",
    "worker",
    "audit",
    "backup",
    "restore",
    "reconcile",
    "reset_second_factor",
    "changepassword",
]
_KNITTED = {"concealed": "147m 258p 36s 12345z", "win_tile": "9s"}
_FOLDED = {
    "stacks": [9, 9],
    "blinds": [1, 2],
    "min_bet": 2,
    "actions": ["d dh p1 AsAh", "d dh p2 ????", "p2 f"],
}
CASES = {
    "doudizhu_plays": {"hand": "3333TJQKA", "last": "9TJQK"},
    "holdem_hands": _FOLDED,
    "holdem_hands_antes": _FOLDED | {"antes": [1, 1]},
    "mahjong2_fans": {"concealed": "11336699m 11337z", "win_tile": "7z"},
    "mahjong2_happy_fans": {"concealed": "123456789s 333p 5z", "win_tile": "5z", "bonus": "3p"},
    "mahjong_waits": {"concealed": ["2m", "3m", "1z", "1z"]},
    "mcr_fans": _KNITTED,
    "mcr_fans_two_player": _KNITTED,
    "mcr_waits": {"concealed": _KNITTED["concealed"]},
    "niuniu_hands": {"cards": "Ks Kd Qh Jc Jd"},
    "sichuan_fans": {"concealed": "3333m 6699m 11447s", "win_tile": "7s"},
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
            "default": action.default,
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
