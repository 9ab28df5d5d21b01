"""How a later OpenAPI schema could break a program that was written against an earlier one."""

import re

_LOWER_BOUNDS = ("minimum", "minLength", "minItems")
_UPPER_BOUNDS = ("maximum", "maxLength", "maxItems")


def breaks(recorded, today):
    before, after = _operations(recorded), _operations(today)
    for route, old in before.items():
        faults = _in_operation(old, after[route]) if route in after else ["is gone"]
        yield from (f"{route} {fault}" for fault in faults)
    for name, scheme in recorded["components"]["securitySchemes"].items():
        if today["components"]["securitySchemes"].get(name) != scheme:
            yield f"signing in by {name} has changed"


def _operations(document):
    """The names of components and of a path's parameters never reach a client."""
    return {
        f"{method.upper()} {re.sub('{[^}]*}', '{}', path)}": _inlined(operation, document)
        for path, operations in document["paths"].items()
        for method, operation in operations.items()
    }


def _inlined(node, document):
    if isinstance(node, list):
        return [_inlined(item, document) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        _root, _components, kind, name = node["$ref"].split("/")
        return _inlined(document["components"][kind][name], document)
    whole = {key: _inlined(part, document) for key, part in node.items()}
    # drf-spectacular wraps a reference in order to make it nullable.
    (wrapped,) = whole.pop("allOf", [{}])
    return wrapped | whole


def _in_operation(old, new):
    ways = new.get("security") or [{}]
    if {} not in ways and any(way not in ways for way in old.get("security") or [{}]):
        yield "takes fewer credentials"
    yield from _in_schema(_request(old), _request(new), "request", is_sent=True)
    for status, reply in old["responses"].items():
        if status not in new["responses"]:
            yield f"no longer answers {status}"
        else:
            later = _content(new["responses"][status])
            yield from _in_schema(_content(reply), later, f"reply {status}", is_sent=False)


def _content(body):
    return {"properties": {media: part["schema"] for media, part in body.get("content", {}).items()}}


def _request(operation):
    """Its parameters and body, as the schema of one object."""
    parts = {"body": (_content(body := operation.get("requestBody", {})), body.get("required"))}
    for place, each in enumerate(operation.get("parameters", [])):
        parts[f"path {place}" if each["in"] == "path" else each["name"]] = (
            each["schema"],
            each.get("required"),
        )
    return {
        "properties": {name: schema for name, (schema, _is_required) in parts.items()},
        "required": [name for name, (_schema, is_required) in parts.items() if is_required],
    }


def _in_schema(old, new, where, *, is_sent):
    """A request must take all that it took. A reply must hold all that it held."""
    for word in ("type", "format", "pattern", "oneOf", "anyOf"):
        # A request may drop a constraint, and a reply may add one.
        strict = new if is_sent else old
        if word in strict and old.get(word) != new.get(word):
            yield f"{where} has another {word}"
    if "default" in old and old["default"] != new.get("default"):
        yield f"{where} has another default"
    if "enum" in new and (lost := [value for value in old.get("enum", []) if value not in new["enum"]]):
        yield f"{where} has lost {lost}"
    yield from (f"{where} {fault}" for fault in (_narrowings if is_sent else _weakenings)(old, new))
    for name, part in old.get("properties", {}).items():
        if name not in new.get("properties", {}):
            yield f"{where}.{name} is gone"
        else:
            yield from _in_schema(part, new["properties"][name], f"{where}.{name}", is_sent=is_sent)
    for word in ("items", "additionalProperties"):
        if isinstance(old.get(word), dict):
            yield from _in_schema(old[word], new.get(word) or {}, f"{where}[]", is_sent=is_sent)


def _narrowings(old, new):
    if added := set(new.get("required", [])) - set(old.get("required", [])):
        yield f"now requires {sorted(added)}"
    if old.get("nullable") and not new.get("nullable"):
        yield "may no longer be null"
    if "enum" in new and "enum" not in old:
        yield "takes only some values"
    if new.get("additionalProperties") is False and old.get("additionalProperties") is not False:
        yield "takes no other fields"
    for word in new.keys() & {*_LOWER_BOUNDS, *_UPPER_BOUNDS}:
        wider = min if word in _LOWER_BOUNDS else max
        if word not in old or wider(old[word], new[word]) != new[word]:
            yield f"has a narrower {word}"


def _weakenings(old, new):
    if dropped := set(old.get("required", [])) - set(new.get("required", [])):
        yield f"may lack {sorted(dropped)}"
    if new.get("nullable") and not old.get("nullable"):
        yield "may now be null"
