"""An import-linter contract: outsiders import only the modules that a package's `__all__` names."""

import ast
from pathlib import Path

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output


class Faces(Contract):
    """Holds each package directly inside one of the `containers`, and any further `packages`."""

    containers = fields.ListField(subfield=fields.StringField())
    packages = fields.ListField(subfield=fields.StringField(), default=[])

    def check(self, graph: ImportGraph, verbose: bool, **kwargs: object) -> ContractCheck:
        containers: list[str] = self.containers  # type: ignore[assignment]
        named: list[str] = self.packages  # type: ignore[assignment]
        packages = sorted([*named, *(child for each in containers for child in graph.find_children(each))])
        faults = [fault for package in packages for fault in _faults(graph, package)]
        return ContractCheck(kept=not faults, metadata={"faults": faults})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for fault in check.metadata["faults"]:
            output.print_error(fault, bold=False)


def _faults(graph: ImportGraph, package: str) -> list[str]:
    if not graph.find_children(package):
        return []
    inside = graph.find_descendants(package) | {package}
    face = {f"{package}.{name}" for name in _declared(package)}
    return [f"{name} is in __all__, but does not exist" for name in sorted(face - inside)] + [
        f"{importer} imports {module}, which is not in {package}.__all__"
        for module in sorted(inside - face - {package})
        for importer in sorted(graph.find_modules_that_directly_import(module) - inside)
    ]


def _declared(package: str) -> list[str]:
    top = "platform" if package.startswith("bowang.") else "."
    for statement in ast.parse(Path(top, *package.split("."), "__init__.py").read_bytes()).body:
        match statement:
            case ast.Assign(targets=[ast.Name(id="__all__")], value=value):
                return list(ast.literal_eval(value))
    return []
