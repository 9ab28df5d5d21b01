"""Install an earlier revision beside the working tree, for `bench/capacity` to run."""

import os
import subprocess
import sys
import sysconfig
import tempfile
import tomllib
import venv
from pathlib import Path
from typing import NamedTuple

_ROOT = Path(__file__).resolve().parents[3]


class Revision(NamedTuple):
    name: str
    source: Path
    python: str

    @property
    def bowang(self) -> list[str]:
        return [self.python, str(self.source / "manage.py")]

    @property
    def import_path(self) -> str:
        return os.pathsep.join([str(self.source), str(self.source / "platform")])


WORKING_TREE = Revision("working tree", _ROOT, sys.executable)


class UnknownRevision(Exception):
    pass


def install(name: str) -> Revision:
    """Its own environment holds only the libraries that it pins differently, and borrows the rest."""
    commit = _commit(name)
    folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "bowang-bench", commit)
    source, environment = folder / "source", folder / f"python-{sysconfig.get_python_version()}"
    if not source.exists():
        folder.mkdir(parents=True, exist_ok=True)
        unpacked = tempfile.mkdtemp(dir=folder)
        archive = subprocess.check_output(["git", "archive", commit], cwd=_ROOT)
        subprocess.run(["tar", "-x", "-C", unpacked], input=archive, check=True)
        Path(unpacked).rename(source)
    venv.create(environment, symlinks=True)
    libraries = Path(sysconfig.get_path("purelib", vars={"base": str(environment)}))
    (libraries / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    python = str(environment / "bin" / "python")
    wanted = tomllib.loads((source / "pyproject.toml").read_text())["project"]["dependencies"]
    pip = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--constraint", source / "constraints.txt", *wanted], stdout=sys.stderr, check=True)
    return Revision(commit[:7], source, python)


def _commit(name: str) -> str:
    command = ["git", "rev-parse", "--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}"]
    found = subprocess.run(command, cwd=_ROOT, capture_output=True, text=True)
    if found.returncode:
        raise UnknownRevision(f"this repository has no revision {name!r}")
    return found.stdout.strip()
