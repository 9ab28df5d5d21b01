"""Join the tables' modules into one file a folder, so that they cost few requests. `collecting` calls this.

In `joined.js` each module is a function that runs its body once and returns its exports. The module's own
address then only calls that function, so whoever imports it, and whenever, gets the same instance. The body
stays in its folder, so `import()` and `import.meta.url` lead where they did.
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from django.contrib.staticfiles import finders

from bowang.server.static_files import modules
from bowang.server.static_files.modules import Module

_ENTRIES = re.compile(r"kit/table-page\.js|games/.+/table\.js")
_APART = {"kit/api.js", "kit/back.js", "kit/dom.js", "kit/panel.js", "kit/preferences.js", "kit/retries.js"}
"""Ordinary pages use these, and need not fetch the whole kit. Any joined file may run them early."""


@cache
def files() -> dict[str, str]:
    """What is served in place of the sources, or beside them, by name."""
    names = (Path(name).as_posix() for finder in finders.get_finders() for name, _storage in finder.list([]))
    return join(filter(_ENTRIES.fullmatch, names), _source, apart=_APART)


def as_served(name: str) -> Module:
    return modules.parse(name, files().get(name) or _source(name))


def join(entries: Iterable[str], source: Callable[[str], str], apart: Iterable[str] = ()) -> dict[str, str]:
    """An entry that needs a module that is not plain, or a cycle of imports, is left as it was written."""

    @cache
    def read(name: str) -> Module:
        return modules.parse(name, source(name))

    joined: set[str] = set()
    for entry in entries:
        if _can_join(needed := {name: read(name) for name in modules.with_imports(read, entry)}):
            joined.update(needed)
    joined.difference_update(modules.with_imports(read, *apart))
    folders: defaultdict[str, dict[str, Module]] = defaultdict(dict)
    for name in sorted(joined):
        folders[_joined_file(name)][name] = read(name)
    return {name: _stand_in(name, read(name)) for name in joined} | {
        name: _together(name, members, joined) for name, members in folders.items()
    }


def _can_join(needed: dict[str, Module]) -> bool:
    graph = {name: [each.module for each in module.imports] for name, module in needed.items()}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError:
        return False
    return all(module.is_plain for module in needed.values())


def _stand_in(name: str, module: Module) -> str:
    passed_on = [ours for each in module.imports if each.is_exported for _theirs, ours in each.names]
    return (
        f'import {{ {_identifier(name)} }} from "./joined.js";\n'
        f"export const {{ {', '.join(module.declared + passed_on)} }} = {_identifier(name)}();\n"
    )


def _together(name: str, members: dict[str, Module], joined: set[str]) -> str:
    lines = []
    for other in sorted({each.module for module in members.values() for each in module.imports} - {*members}):
        clause = f"{{ {_identifier(other)} }}" if other in joined else f"* as {_identifier(other)}"
        target = _joined_file(other) if other in joined else other
        address = posixpath.relpath(f"/{target}", posixpath.dirname(f"/{name}"))
        lines.append(f'import {clause} from "./{address}";')
    return "\n".join(lines + [_function(member, module, joined) for member, module in members.items()])


def _function(name: str, module: Module, joined: set[str]) -> str:
    """A declaration is hoisted, so two folders may import from each other."""
    opening, exports = [], list(module.declared)
    for each in module.imports:
        other = _identifier(each.module) + ("()" if each.module in joined else "")
        if each.is_exported:
            opening.append(f"{other};")
            exports += [f"{ours}: {other}.{theirs}" for theirs, ours in each.names]
        else:
            names = ", ".join(
                theirs if theirs == ours else f"{theirs}: {ours}" for theirs, ours in each.names
            )
            opening.append(f"const {each.namespace or f'{{ {names} }}'} = {other};")
    own = _identifier(name)
    return "\n".join(
        [
            f"\nexport function {own}() {{ return ({own}.exports ??= (() => {{",
            *opening,
            module.body,
            f"return {{ {', '.join(exports)} }};",
            "})()); }\n",
        ]
    )


def _identifier(name: str) -> str:
    return "$" + re.sub(r"[^\w$]", "_", name.removesuffix(".js").replace("/", "$"))


def _joined_file(name: str) -> str:
    return posixpath.join(posixpath.dirname(name), "joined.js")


def _source(name: str) -> str:
    """A file that is missing is the browser's to report, and must not keep the hall from opening."""
    path = finders.find(name)
    return Path(str(path)).read_text(encoding="utf-8") if path else "export default null;"
