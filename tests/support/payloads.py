"""Checks a real value against the `TypedDict` that declares it, for the games' and the sockets' tests."""

import importlib
from typing import get_origin

import pytest
import typeguard


def payloads_of(game):
    return importlib.import_module("..payloads", type(game).__module__)


def check(value, declared):
    """Fails on a missing key, an undeclared one, or a value of another type, at any depth."""
    try:
        _check(value, declared)
    except typeguard.TypeCheckError as error:
        pytest.fail(f"{error}\nin {value}", pytrace=False)


def _check(value, declared):
    every_item = typeguard.CollectionCheckStrategy.ALL_ITEMS
    typeguard.check_type(value, declared, collection_check_strategy=every_item)


def _list_as_tuple(origin, _arguments, extras):
    """`Annotated[list[Any], tuple[...]]` is a list whose places are those of the tuple."""
    if origin is list and extras and get_origin(extras[0]) is tuple:
        return lambda value, *_: _check(tuple(value) if isinstance(value, list) else None, extras[0])
    return None


typeguard.checker_lookup_functions.insert(0, _list_as_tuple)
