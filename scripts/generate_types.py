"""Write the TypeScript declarations that `tsc` checks the browser's scripts against.

Each `PACKAGE/payloads.py` becomes `scripts/types/PACKAGE.d.ts`, which a script imports as `@server/PACKAGE`.

usage: python scripts/generate_types.py [--check]
"""

import argparse
import importlib
import json
import sys
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    Never,
    NotRequired,
    Required,
    Union,
    Unpack,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

ROOT = Path(__file__).resolve().parent.parent
TARGET = ROOT / "scripts" / "types"
APPS = ("accounts", "games", "lobby", "wallet")
SCALARS = {
    Any: "any",
    Never: "never",
    NoneType: "null",
    bool: "boolean",
    float: "number",
    int: "number",
    str: "string",
}
UNIONS = (Union, UnionType, Literal)
CONTAINERS = (list, tuple, Sequence, dict, Mapping)


class Declarations:
    """One module's file: the types that the module defines or imports, and all that those refer to."""

    def __init__(self, module: ModuleType) -> None:
        self._source = module.__name__
        self._exported = {name: value for name, value in vars(module).items() if _is_exported(name, value)}
        self._classes: dict[type, str] = {}
        for name, value in self._exported.items():
            if isinstance(value, type):
                self._classes.setdefault(value, name)

    def text(self) -> str:
        aliases = [
            f"export type {name} = {self._spell(value)};"
            for name, value in self._exported.items()
            if not isinstance(value, type) or self._classes[value] != name
        ]
        declared: dict[type, str] = {}
        while pending := [each for each in self._classes if each not in declared]:
            declared |= {each: self._declare(each) for each in pending}
        header = f"// Generated from {self._source} by scripts/generate_types.py. Do not edit."
        return "\n\n".join([header, *declared.values(), *aliases]) + "\n"

    def _declare(self, declared: Any) -> str:
        name = self._classes[declared]
        if issubclass(declared, Enum):
            return f"export type {name} = {self._any_of([member.value for member in declared])};"
        fields = [
            f"  {key if key.isidentifier() else json.dumps(key)}"
            f"{'?' if key in declared.__optional_keys__ else ''}: {self._spell(hint)};"
            for key, hint in get_type_hints(declared, include_extras=True).items()
        ]
        comment = [f"/** {' '.join(declared.__doc__.split())} */"] if declared.__doc__ else []
        return "\n".join([*comment, f"export type {name} = {{", *fields, "};"])

    def _spell(self, hint: Any) -> str:
        origin: Any = get_origin(hint)
        arguments = get_args(hint)
        if hint in SCALARS:
            return SCALARS[hint]
        if _is_declared(hint):
            return self._name(hint)
        if origin in (Required, NotRequired):
            return self._spell(arguments[0])
        if origin is Annotated:
            # A list whose places differ in meaning is annotated with the tuple that it stands for.
            return self._spell(arguments[1])
        if origin is Unpack:
            return f"...{self._spell(arguments[0])}"
        if getattr(hint, "__unpacked__", False):
            return f"...{self._spell(origin[arguments])}"
        if origin in UNIONS:
            return self._any_of(arguments)
        if origin in (dict, Mapping):
            # JSON's keys are strings, and a mapping need not have every key of a union.
            return f"Record<string, {self._spell(arguments[1])}>"
        if origin is tuple and Ellipsis not in arguments:
            return f"[{', '.join(map(self._spell, arguments))}]"
        if origin in CONTAINERS:
            item = self._spell(arguments[0])
            return f"({item})[]" if get_origin(arguments[0]) in UNIONS else f"{item}[]"
        raise SystemExit(f"{self._source}: {hint} has no form in JSON")

    def _any_of(self, members: Sequence[Any]) -> str:
        """Sorted, as `typing` caches equal unions and may hand back either order."""
        spelt = {json.dumps(each) if isinstance(each, str | int) else self._spell(each) for each in members}
        return " | ".join(sorted(spelt, key=lambda each: (each == "null", each)))

    def _name(self, declared: Any) -> str:
        """A game and its family may each have a `Player`."""
        name: str = declared.__name__
        while declared not in self._classes:
            if name in self._exported or name in self._classes.values():
                name = f"Base{name}"
            else:
                self._classes[declared] = name
        return self._classes[declared]


def _is_declared(value: object) -> bool:
    return is_typeddict(value) or (isinstance(value, type) and issubclass(value, Enum))


def _is_exported(name: str, value: object) -> bool:
    origin = get_origin(value)
    return name[0].isupper() and (origin in (*UNIONS, *CONTAINERS, Annotated) or _is_declared(value))


def generated() -> Iterator[tuple[Path, str]]:
    for source in sorted(path for app in APPS for path in (ROOT / app).rglob("payloads.py")):
        package = source.parent.relative_to(ROOT)
        module = importlib.import_module(".".join([*package.parts, source.stem]))
        yield TARGET / f"{package}.d.ts", Declarations(module).text()


def main() -> None:
    parser = argparse.ArgumentParser(description="Write the scripts' types from the server's TypedDicts.")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is stale")
    is_check = parser.parse_args().check
    sys.path.insert(0, str(ROOT))
    wanted = dict(generated())
    found = {path: path.read_text(encoding="utf-8") for path in TARGET.rglob("*.d.ts")}
    stale = sorted(path for path in wanted | found if wanted.get(path) != found.get(path))
    if is_check and stale:
        names = ", ".join(str(path.relative_to(TARGET)) for path in stale)
        raise SystemExit(f"Out of date: {names}. Run `python scripts/generate_types.py`.")
    for path in stale:
        if path in wanted:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(wanted[path], encoding="utf-8")
        else:
            path.unlink()


if __name__ == "__main__":
    main()
