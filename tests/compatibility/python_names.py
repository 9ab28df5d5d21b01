"""The public Python names with their signatures, and what would break a game that uses them."""

import dataclasses
import importlib
import inspect

MODULES = ["games.rules.contract", "games.rules.chance"]
NOT_PROMISED = {"Chance()", "Chance.key", "Stream()"}


def describe():
    found = {}
    for module in map(importlib.import_module, MODULES):
        for name in module.__all__:
            parts = _parts(name, getattr(module, name))
            found |= {
                f"{module.__name__}.{each}": it for each, it in parts.items() if each not in NOT_PROMISED
            }
    return found


def breaks(recorded, today):
    for name, old in recorded.items():
        if (new := today.get(name)) is None:
            yield f"{name} is gone"
        elif new["owed"] and not old["owed"]:
            yield f"{name} must now be supplied"
        elif new.get("value") != old.get("value") and not old["owed"]:
            yield f"{name} has another value"
        elif not _takes(old.get("parameters", []), new.get("parameters", []), is_overridden=".Game." in name):
            yield f"{name} has another signature"
    yield from (f"{name} must now be supplied" for name in today.keys() - recorded if today[name]["owed"])


def _parts(name, value):
    if not inspect.isclass(value):
        return {name: _member(value)}
    parts = {f"{name}()": {"owed": False, "parameters": _parameters(value)}}
    for attribute in inspect.get_annotations(value):
        # A game owes each attribute that has no default. A dataclass's fields are in its signature.
        parts[f"{name}.{attribute}"] = {"owed": not dataclasses.is_dataclass(value)}
    for attribute in vars(value):
        if not attribute.startswith("_"):
            parts[f"{name}.{attribute}"] = _member(getattr(value, attribute))
    return parts


def _member(value):
    if inspect.isroutine(value):
        return {"owed": getattr(value, "__isabstractmethod__", False), "parameters": _parameters(value)}
    return {"owed": False, "value": "property" if isinstance(value, property) else repr(value)}


def _parameters(function):
    """Each as it would be declared, without its type."""
    marks = {"KEYWORD_ONLY": "*, {}", "POSITIONAL_ONLY": "{}, /"}
    return [
        marks.get(each.kind.name, "{}").format(each.replace(annotation=each.empty))
        for each in inspect.signature(function).parameters.values()
    ]


def _takes(old, new, *, is_overridden):
    """A game's own method would not take a further argument, even one with a default."""
    added = new[len(old) :]
    return new[: len(old)] == old and not (added and is_overridden) and all("=" in each for each in added)
