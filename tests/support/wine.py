"""A Chinese Windows under Wine, with Python installed and this checkout unpacked from a ZIP."""

import os
import re
import shutil
import subprocess
import sys
import threading
import zipfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

from tests.support.hall import ROOT, Site, eventually

PYTHON = "3.11"
"""Later ones make calls that Wine 8 lacks."""
FOLDER = "我的 棋牌 (1)"
# Wine 8 also lacks bcryptprimitives.dll, from which libraries written in Rust take their random bytes.
_PROCESS_PRNG = """
.globl ProcessPrng
ProcessPrng: sub $40, %rsp; call *__imp_SystemFunction036(%rip); movzbl %al, %eax; add $40, %rsp; ret
"""
_MINGW = "x86_64-w64-mingw32-"


def _needed(program):
    found = shutil.which(program, path=f"{Path(sys.executable).parent}:{os.environ['PATH']}:/usr/lib/wine")
    return found or pytest.skip(f"needs {program}")


def _output(*command, **options):
    done = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL, **options)
    assert done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")
    return done.stdout.decode()


class Console(Site):
    """A running command. Python under Wine cannot write to a file of ours, so a thread reads its pipe."""

    def __init__(self, command, typed, **options):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        self.process = subprocess.Popen(command, **pipes, **options)
        with self.process.stdin:
            self.process.stdin.write(typed.encode())
        self.output = ""
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        with self.process.stdout as lines:
            for line in lines:
                self.output += line.decode(errors="replace").replace("\r", "")

    def finish(self):
        status = self.process.wait(300)
        # Wine's own services keep the pipe open if this command started them.
        self._reader.join(5)
        return status

    def await_hall(self):
        eventually(lambda: "Ctrl-C" in self.output or self.process.poll() is not None, 400)
        assert self.process.poll() is None, self.output
        self.port = int(re.search(r"is open at http://\S+:(\d+)/", self.output)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        return self


class Windows:
    def __init__(self, top):
        self.top, self.drive = top, top / "prefix/drive_c"
        self.folder = self.drive / FOLDER
        self._wine, self._server = _needed("wine64"), _needed("wineserver64")
        self._tools = {name: _needed(name) for name in ("micromamba", "uv", "git", f"{_MINGW}ld")}
        self.environment = {
            "PATH": os.defpath,
            "HOME": str(top),
            "WINEPREFIX": str(top / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
            # Wine takes its code page, GBK, from the name of the locale.
            "LOCPATH": str(top),
            "LC_ALL": "zh_CN.UTF-8",
        }

    @contextmanager
    def running(self):
        self.drive.mkdir(parents=True, exist_ok=True)
        (self.top / "zh_CN.UTF-8").symlink_to("/usr/lib/locale/C.utf8")
        quiet = {"env": self.environment, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen([self._server, "--foreground", "--persistent"], **quiet):
            try:
                subprocess.run([self._wine, "wineboot", "--init"], check=True, **quiet)
                self._add_process_prng()
                yield self
            finally:
                subprocess.run([self._server, "--kill"], **quiet)

    def _add_process_prng(self):
        (self.top / "prng.s").write_text(_PROCESS_PRNG)
        (self.top / "advapi32.def").write_text("LIBRARY advapi32.dll\nEXPORTS\nSystemFunction036\n")
        library = self.drive / "windows/system32/bcryptprimitives.dll"
        _output(f"{_MINGW}dlltool", "-d", "advapi32.def", "-l", "advapi32.a", cwd=self.top)
        _output(f"{_MINGW}as", "prng.s", "-o", "prng.o", cwd=self.top)
        _output(f"{_MINGW}ld", "--shared", "-e", "0", "prng.o", "advapi32.a", "-o", library, cwd=self.top)

    def unpack(self):
        """What a download holds, with the changes that are not yet committed."""
        git = [self._tools["git"], "-C", ROOT, "--git-dir", self.top / "git", "--work-tree", ROOT]
        archive = self.top / "bowang.zip"
        _output(*git, "init")
        _output(*git, "add", "--all")
        _output(*git, "archive", "-0", "-o", archive, _output(*git, "write-tree").strip())
        with zipfile.ZipFile(archive) as files:
            files.extractall(self.folder)

    def install_python(self):
        python = self.drive / "Python"
        create = ["create", "-qy", "-p", python, "--platform", "win-64", "-c", "conda-forge"]
        _output(self._tools["micromamba"], *create, f"python={PYTHON}")
        self.environment["WINEPATH"] = r"C:\Python;C:\Python\Library\bin"

    def fetch_wheels(self):
        """Wine's pip would spend minutes on this. It finds them in place, and installs only the hall."""
        site = self.folder / ".venv/Lib/site-packages"
        self.run(r"C:\Python\python.exe", "-m", "venv", "--without-pip", ".venv")
        target = ["--target", site, "--python-platform", "windows", "--python-version", PYTHON]
        wanted = ["-c", "constraints.txt", "-r", "pyproject.toml", "pip", "hatchling", "editables"]
        _output(self._tools["uv"], "pip", "install", "--python", sys.executable, *target, *wanted, cwd=ROOT)
        # pip reads the second of these backwards.
        self.environment |= {"PIP_NO_INDEX": "1", "PIP_NO_BUILD_ISOLATION": "0"}

    def start(self, *command, typed=""):
        return Console([self._wine, *command], typed, env=self.environment, cwd=self.folder)

    def run(self, *command, typed="", status=0):
        console = self.start(*command, typed=typed)
        assert console.finish() == status, console.output
        return console.output

    def processes(self, word):
        """Those of this Windows that have the word in their command."""
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if word in " ".join(process.cmdline()) and Path(process.cwd()).is_relative_to(self.top):
                    found.append(process)
        return found
