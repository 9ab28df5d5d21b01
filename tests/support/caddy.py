"""Caddy and a reverse tunnel, run from the files in deploy/ on spare loopback ports."""

import getpass
import os
import shutil
import signal
import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from socket import create_connection

import httpx
import pytest
from websockets.sync.client import connect

from bench.surroundings import spare_port
from tests.support.cluster import VISITOR, Front
from tests.support.hall import ROOT, eventually
from tests.support.servers import running

DEPLOY = ROOT / "deploy"
# Caddy's own authority signs. Nothing is installed, and nobody else is asked.
_OFFLINE = """{
    admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    auto_https disable_redirects
    default_bind 127.0.0.1
    grace_period 1ms
}
"""


def _program(name):
    return shutil.which(name) or shutil.which(f"/usr/sbin/{name}") or pytest.skip(f"needs {name}")


def _shipped(name, changes):
    text = (DEPLOY / name).read_text()
    for shipped, here in changes.items():
        assert shipped in text
        text = text.replace(shipped, here)
    return text


class Door(Front):
    """One of Caddy's sites, as a visitor reaches it. Its `faults` are added to the recipe's proxy."""

    def __init__(self, upstream, faults=""):
        self.port = spare_port()
        self.url = f"https://127.0.0.1:{self.port}"
        proxy = f"127.0.0.1:{upstream}" + (f" {{\n{faults}\n}}" if faults else "")
        self.site = _shipped("Caddyfile", {"hall.example.com": self.url, "127.0.0.1:8000": proxy})

    def trust(self, authority):
        self.tls, self.socket_tls = (ssl.create_default_context(cafile=authority) for _ in range(2))
        self.socket_tls.maximum_version = ssl.TLSVersion.TLSv1_2

    def connect(self, path, headers):
        sock = create_connection(("127.0.0.1", self.port), source_address=(VISITOR, 0))
        url = f"wss://127.0.0.1:{self.port}{path}"
        return connect(
            url, sock=sock, ssl=self.socket_tls, additional_headers=headers, max_queue=None
        ).__enter__()


@contextmanager
def caddy(folder, *doors):
    (folder / "Caddyfile").write_text(_OFFLINE + "".join(door.site for door in doors))
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))

    def answers():
        with suppress(OSError, httpx.TransportError):
            for door in doors:
                door.trust(folder / "caddy/pki/authorities/local/root.crt")
            return doors[0].request("GET", "/metrics")

    with running([_program("caddy"), "run"], answers, cwd=folder, env=homes):
        yield


class Tunnel:
    """A server's sshd, with throwaway keys, and a laptop's script. `port` is the server's end."""

    def __init__(self, folder, hall_port):
        self.folder, self.port, self.ssh_port = folder, spare_port(), spare_port()
        user = getpass.getuser()
        if os.geteuid() == 0:  # sshd then wants the empty folder that its service would have made.
            Path("/run/sshd").mkdir(mode=0o755, exist_ok=True)
        for key in ("host", "laptop"):
            subprocess.run(
                [_program("ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", folder / key], check=True
            )
        (folder / "sshd_config").write_text(
            f"ListenAddress 127.0.0.1:{self.ssh_port}\nHostKey {folder}/host\nPidFile none\nStrictModes no\n"
            f"AuthorizedKeysFile {folder}/laptop.pub\n"
            + _shipped("tunnel/sshd.conf", {"User tunnel": f"User {user}", ":8000": f":{self.port}"})
        )
        changes = {
            "User tunnel": f"User {user}\nPort {self.ssh_port}\nUserKnownHostsFile {folder}/known_hosts",
            "~/.ssh/bowang_tunnel": f"{folder}/laptop",
            "8000 127.0.0.1:8000": f"{self.port} 127.0.0.1:{hall_port}",
        }
        (folder / "ssh_config").write_text(_shipped("tunnel/ssh_config", changes))
        shutil.copy(DEPLOY / "tunnel/tunnel.sh", folder)

    @contextmanager
    def server(self):
        """With -d it takes one connection and does not fork, so stopping it drops the line."""
        log = self.folder / "sshd.log"
        command = [_program("sshd"), "-d", "-f", self.folder / "sshd_config"]
        with log.open("w") as output, _group(command, stderr=output):
            eventually(lambda: "Server listening" in log.read_text())
            yield

    def laptop(self):
        return _group([self.folder / "tunnel.sh", "127.0.0.1"])

    def ssh(self, *arguments):
        command = ["ssh", "-F", self.folder / "ssh_config", *arguments]
        return subprocess.run(command, capture_output=True, text=True, timeout=30, stdin=subprocess.DEVNULL)


@contextmanager
def _group(command, **options):
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
