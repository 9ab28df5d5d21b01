"""One person's HTTP client. httpx costs as much as the hall does to answer, and they share the cores."""

import asyncio
import gzip
import json
from ipaddress import IPv4Address
from typing import Any, NamedTuple

CONNECTIONS = 6
"""A browser's limit for one host."""


class Refused(Exception):
    pass


class Reply(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes

    @property
    def text(self) -> str:
        is_packed = self.headers.get("content-encoding") == "gzip"
        return (gzip.decompress(self.body) if is_packed else self.body).decode()


class Client:
    """Each person has a loopback address of their own, as the hall's limits are by address."""

    def __init__(self, address: str, person: int) -> None:
        self.address, self.own_address = address, str(IPv4Address("127.1.0.1") + person)
        self.requests = self.received = 0
        self.token = ""
        self._cookies: dict[str, str] = {}
        self._places = asyncio.Semaphore(CONNECTIONS)
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    @property
    def credentials(self) -> dict[str, str]:
        if self.token:
            return {"Authorization": f"Bearer {self.token}"}
        return {"Cookie": "; ".join(map("=".join, self._cookies.items()))} if self._cookies else {}

    async def enter_as_guest(self) -> None:
        self.token = (await self.call("POST", "guests/"))["token"]

    async def call(self, method: str, path: str, **body: object) -> Any:
        sent = json.dumps(body) if body else ""
        reply = await self.ask(method, f"/api/v1/{path}", {"Content-Type": "application/json"}, sent)
        return json.loads(reply.text)

    async def ask(self, method: str, path: str, headers: dict[str, str], body: str = "") -> Reply:
        usual = {"Host": self.address, "Accept-Encoding": "gzip, deflate", "Accept-Language": "zh-CN"}
        length = {"Content-Length": str(len(body))} if method == "POST" else {}
        lines = map(": ".join, (usual | length | self.credentials | headers).items())
        async with self._places:
            reader, writer = self._idle.pop() if self._idle else await self._connect()
            writer.write("\r\n".join([f"{method} {path} HTTP/1.1", *lines, "", body]).encode())
            reply = await self._read(reader)
            self._idle.append((reader, writer))
        if reply.status >= 400:
            raise Refused(f"{method} {path} got {reply.status}: {reply.text[:200]}")
        return reply

    def hang_up(self) -> None:
        while self._idle:
            self._idle.pop()[1].close()

    async def _connect(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        host, _, port = self.address.partition(":")
        return await asyncio.open_connection(host, int(port), local_addr=(self.own_address, 0))

    async def _read(self, reader: asyncio.StreamReader) -> Reply:
        head = await reader.readuntil(b"\r\n\r\n")
        first, *lines = head.decode("latin-1").rstrip().split("\r\n")
        headers = {}
        for line in lines:
            name, _, value = line.partition(": ")
            headers[name.lower()] = value
            if name.lower() == "set-cookie":
                cookie, _, content = value.partition(";")[0].partition("=")
                self._cookies[cookie] = content
        status, body = int(first.split()[1]), b""
        if headers.get("transfer-encoding") == "chunked":
            while size := int(await reader.readline(), 16):
                body += (await reader.readexactly(size + 2))[:-2]
            await reader.readline()
        elif status != 304:
            body = await reader.readexactly(int(headers.get("content-length", 0)))
        self.requests += 1
        self.received += len(head) + len(body)
        return Reply(status, headers, body)
