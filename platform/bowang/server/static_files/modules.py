"""Read the imports and exports of a script, as Prettier lays them out. `joining` and `tags` call this."""

import posixpath
import re
from collections.abc import Callable
from dataclasses import dataclass

# Each begins a line, so comments and `import()` do not match.
_IMPORT = re.compile(r'^(import|export) (?:(\{[\w\s,$]*\}|[\w\s{},*$]*?) from )?"(\.[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function\*?) ([\w$]+))(?!.*,$)", re.MULTILINE)
_NAMES = re.compile(r"([\w$]+)(?: as ([\w$]+))?")
_ONLY_FOR_A_MODULE = re.compile(r"^(?:import|export)[\s{*]|^(?![\s/]|.*\basync\b).*\bawait\b", re.MULTILINE)


@dataclass(frozen=True)
class Import:
    module: str
    clause: str
    """What stands before `from`, if anything."""
    is_exported: bool

    @property
    def names(self) -> list[tuple[str, str]]:
        """Each as the other module has it, and as this one does."""
        found = _NAMES.findall(self.clause) if self.clause.startswith("{") else []
        return [(theirs, ours or theirs) for theirs, ours in found]

    @property
    def namespace(self) -> str:
        return self.clause.removeprefix("* as ") if self.clause.startswith("* as ") else ""

    @property
    def is_plain(self) -> bool:
        if self.namespace:
            return not self.is_exported
        return not self.clause or (self.clause.startswith("{") and "default" not in self.clause.split())


@dataclass(frozen=True)
class Module:
    imports: list[Import]
    declared: list[str]
    """The exports that are its own."""
    body: str
    """Without its imports, or the word `export`."""

    @property
    def is_plain(self) -> bool:
        """Whether its body means the same in a function: no `export let`, default or top-level `await`."""
        return all(each.is_plain for each in self.imports) and not _ONLY_FOR_A_MODULE.search(self.body)


def parse(name: str, source: str) -> Module:
    folder = posixpath.dirname(name)
    imports = [
        Import(posixpath.normpath(posixpath.join(folder, address)), clause, keyword == "export")
        for keyword, clause, address in _IMPORT.findall(source)
    ]
    rest = _IMPORT.sub("", source)
    return Module(imports, _EXPORT.findall(rest), _EXPORT.sub("", rest))


def with_imports(read: Callable[[str], Module], *names: str) -> list[str]:
    found = list(names)
    for name in found:
        for each in read(name).imports:
            if each.module not in found:
                found.append(each.module)
    return found
