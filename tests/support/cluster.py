"""A hall as deploy/ lays it out: two web nodes and two workers, and nginx with the shipped configuration."""

import shutil
import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from socket import create_connection

import httpx
import psycopg
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from prometheus_client.parser import text_string_to_metric_families
from websockets.sync.client import connect

from bench.surroundings import spare_port
from tests.support.hall import ROOT, Hall, Site
from tests.support.servers import running

METRICS_TOKEN = "only-for-prometheus"
SIGNUPS_PER_HOUR = 30
# Visitors come from here, as the nodes believe whatever comes from 127.0.0.1.
VISITOR = "127.0.0.2"


class Node(Hall):
    """A test reaches it as its proxy would, for a visitor at `address`."""

    address = "192.0.2.1"

    def request(self, method, path, headers=None, **options):
        forwarded = {"X-Forwarded-Proto": "https", "X-Forwarded-For": self.address}
        return super().request(method, path, forwarded | (headers or {}), **options)

    def metrics(self):
        reply = super().request("GET", "/metrics", {"Authorization": f"Bearer {METRICS_TOKEN}"})
        families = text_string_to_metric_families(reply.raise_for_status().text)
        return {each.name: each.value for family in families for each in family.samples}


class Cluster:
    def __init__(self, folder, database, redis):
        self.database, self.redis = database, redis
        shared = {
            "DATABASE_URL": database,
            "REDIS_URL": redis,
            "BOWANG_SECRET_KEY": "0123456789" * 5,
            "BOWANG_TLS_PROXIES": "127.0.0.1",
            "BOWANG_METRICS_TOKEN": METRICS_TOKEN,
            "BOWANG_LOG_FORMAT": "json",
            "BOWANG_SIGNUPS_PER_HOUR": str(SIGNUPS_PER_HOUR),
        }
        self.nodes = [Node(folder / f"web{number}", **shared) for number in (1, 2)]
        self.workers = [Hall(folder / f"worker{number}", **shared) for number in (1, 2)]

    def start_missing(self):
        """All at once, as Compose does."""
        starts = {each: each.start for each in self.nodes} | {
            each: each.start_worker for each in self.workers
        }
        missing = [
            start for each, start in starts.items() if not each.process or each.process.poll() is not None
        ]
        with ThreadPoolExecutor() as threads:
            list(threads.map(lambda start: start(), missing))

    def kill(self):
        for each in (*self.nodes, *self.workers):
            each.kill()

    def rows(self, query, *values):
        with psycopg.connect(self.database) as database:
            return database.execute(query, values).fetchall()


class Front(Site):
    """nginx, as a visitor reaches it."""

    def __init__(self, folder, cluster):
        self.port, self.plain_port = spare_port(), spare_port()
        self.url = f"https://localhost:{self.port}"
        self.run = cluster.nodes[0].run
        self.access_log = folder / "access.log"
        self.tls = ssl.create_default_context(cafile=folder / "fullchain.pem")
        # The socket client reads and writes in two threads, which TLS 1.3's late tickets can hang.
        self.socket_tls = ssl.create_default_context(cafile=folder / "fullchain.pem")
        self.socket_tls.maximum_version = ssl.TLSVersion.TLSv1_2

    def browser(self):
        transport = httpx.HTTPTransport(verify=self.tls, local_address=VISITOR)
        return httpx.Client(base_url=self.url, transport=transport, timeout=30)

    def request(self, method, path, headers=None, **options):
        with self.browser() as browser:
            return browser.request(method, path, headers=headers, **options)

    def connect(self, path, headers):
        url = f"wss://localhost:{self.port}{path}"
        sock = create_connection(("127.0.0.1", self.port), source_address=(VISITOR, 0))
        return connect(
            url, sock=sock, ssl=self.socket_tls, additional_headers=headers, max_queue=None
        ).__enter__()


@contextmanager
def nginx(folder, cluster):
    program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx") or pytest.skip("needs nginx")
    _write_certificate(folder)
    front = Front(folder, cluster)
    site = (ROOT / "deploy" / "nginx.conf").read_text()
    for shipped, here in {
        "${HALL_DOMAIN}": "localhost",
        "listen 80": f"listen 127.0.0.1:{front.plain_port}",
        "listen 443": f"listen 127.0.0.1:{front.port}",
        "172.29.88.11:8000": f"127.0.0.1:{cluster.nodes[0].port}",
        "172.29.88.12:8000": f"127.0.0.1:{cluster.nodes[1].port}",
        "/etc/nginx/tls": str(folder),
        "/var/log/nginx": str(folder),
    }.items():
        assert shipped in site
        site = site.replace(shipped, here)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    spools = " ".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
    main = (ROOT / "deploy" / "nginx-main.conf").read_text()
    for shipped, here in {
        "user nginx;": f"daemon off; master_process off; pid {folder / 'pid'};",
        "/var/log/nginx": str(folder),
        "include /etc/nginx/conf.d/*.conf;": f"{spools}\n{site}",
    }.items():
        assert shipped in main
        main = main.replace(shipped, here)
    (folder / "nginx.conf").write_text(main)
    command = [program, "-p", folder, "-c", folder / "nginx.conf"]
    checked = subprocess.run([*command, "-t"], capture_output=True, text=True)
    assert checked.returncode == 0, checked.stderr

    def answers():
        with suppress(httpx.ConnectError):
            return front.request("GET", "/healthz")

    with running(command, answers):
        yield front


def _write_certificate(folder):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=localhost")
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    (folder / "fullchain.pem").write_bytes(certificate.public_bytes(pem))
    (folder / "privkey.pem").write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
