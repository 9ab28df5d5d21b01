"""Fetch what a browser with an empty cache would for a page, learning of each file only when it would."""

import asyncio
import re
from functools import lru_cache
from urllib.parse import urlencode, urljoin

from bench.suites.capacity.web import Client, Reply

_FETCHING_TAG = r'link rel="(?:stylesheet|modulepreload|preload|icon)"|script|img|use'
_IN_PAGE = re.compile(rf'<(?:{_FETCHING_TAG})(?: [^>]*?)? (?:href|src)="(/[^"#]+)')
_IMPORTS = re.compile(r'^(?:(?:import|export)\s(?:[\w\s{},*$]*\sfrom\s)?|@import (?:url\()?)"([^"]+)"', re.M)
_SPRITES = re.compile(r'picture\("(\w+\.svg)"')
_TOKEN = re.compile(r'name="csrfmiddlewaretoken" value="(\w+)"')
_KEPT = re.compile(r"max-age=[1-9]")


class Browser:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._cache: dict[str, Reply] = {}
        self._in_page: dict[str, asyncio.Task[None]] = {}
        self.sprites: set[str] = set()
        """Those that the page's scripts draw from."""
        self.path = self.html = ""

    async def visit(self, path: str) -> None:
        """Returns when the document is here. `load` fetches the rest."""
        self.path, self.html = path, (await self._client.ask("GET", path, {"Accept": "text/html"})).text
        self._in_page.clear()

    async def submit(self, action: str, **fields: str) -> None:
        form = urlencode(fields | {"csrfmiddlewaretoken": _TOKEN.findall(self.html)[0]})
        headers = {"Content-Type": "application/x-www-form-urlencoded", "Accept": "text/html"}
        await self.visit((await self._client.ask("POST", action, headers, form)).headers["location"])

    async def load(self, *paths: str) -> None:
        """These files, or else those that the document names, with all that they import."""
        self._want(paths or tuple(each.replace("&amp;", "&") for each in _IN_PAGE.findall(self.html)))
        while waiting := [task for task in self._in_page.values() if not task.done()]:
            await asyncio.gather(*waiting)

    def _want(self, paths: tuple[str, ...]) -> None:
        for path in paths:
            if path not in self._in_page:
                self._in_page[path] = asyncio.create_task(self._fetch(path))

    async def _fetch(self, path: str) -> None:
        kept = self._cache.get(path)
        if not kept or not _KEPT.search(kept.headers.get("cache-control", "")):
            asking = {"If-None-Match": kept.headers["etag"]} if kept and "etag" in kept.headers else {}
            reply = await self._client.ask("GET", path, asking)
            kept = self._cache[path] = kept if kept and reply.status == 304 else reply
        imports, sprites = _named_in(path, kept.headers.get("content-encoding", ""), kept.body)
        self.sprites.update(sprites)
        self._want(imports)


@lru_cache(maxsize=1024)
def _named_in(path: str, encoding: str, body: bytes) -> tuple[tuple[str, ...], list[str]]:
    if not path.endswith((".js", ".css")):
        return (), []
    source = Reply(200, {"content-encoding": encoding}, body).text
    return tuple(urljoin(path, each) for each in _IMPORTS.findall(source)), _SPRITES.findall(source)
