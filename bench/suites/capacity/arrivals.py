"""New people arrive together, and each is timed from asking for the lobby to having a table drawn."""

import asyncio
import re
import time
from statistics import median
from urllib.parse import urljoin

from bench.suites.capacity.browser import Browser
from bench.suites.capacity.halls import Hall
from bench.suites.capacity.people import Person, socket_to
from bench.suites.capacity.search import percentile
from bench.suites.capacity.web import Client

PEOPLE, SECONDS = 200, 10
_GAME_SCRIPT = re.compile(r'"script": "([^"]+)"')
_EMBLEMS = re.compile(r'href="([^"#]+/emblems\.svg)')


async def measure(hall: Hall, people: int = PEOPLE) -> dict[str, float]:
    """Those who have arrived stay, and play."""
    clients = [Client(hall.address(number), number) for number in range(people + 1)]
    staying: list[asyncio.Task[None]] = []
    try:
        # A hall that has been open for a while has compiled its templates.
        await arrive(clients.pop(), 0, staying)
        hall_cpu, own_cpu, began = hall.cpu_seconds(), time.process_time(), time.monotonic()
        waits = await asyncio.gather(
            *(arrive(client, number * SECONDS / PEOPLE, staying) for number, client in enumerate(clients))
        )
        return {
            "median_seconds": median(waits),
            "p99_seconds": percentile(waits, 99),
            "requests": median(client.requests for client in clients),
            "kb": median(client.received for client in clients) / 1000,
            "cpu_ms": 1000 * (hall.cpu_seconds() - hall_cpu) / people,
            "driver_cores": (time.process_time() - own_cpu) / (time.monotonic() - began),
        }
    finally:
        for task in staying:
            task.cancel()
        await asyncio.gather(*staying, return_exceptions=True)


async def arrive(client: Client, delay: float, staying: list[asyncio.Task[None]]) -> float:
    # From when they meant to come, so that a driver that is behind hides nothing.
    began = time.monotonic() + delay
    await asyncio.sleep(delay)
    browser, person = Browser(client), Person(client)
    await browser.visit("/")
    await browser.load()
    await browser.submit("/games/doudizhu/practice/", level="normal")
    await browser.load()
    staying.append(asyncio.create_task(_listen(client)))
    await browser.load(_GAME_SCRIPT.findall(browser.html)[0])
    staying.append(playing := asyncio.create_task(person.play(browser.path.split("/")[2])))
    await person.until(person.dealt, playing)
    art = _EMBLEMS.findall(browser.html)[0]
    await browser.load(*(urljoin(art, sprite) for sprite in browser.sprites))
    client.hang_up()
    return time.monotonic() - began


async def _listen(client: Client) -> None:
    """Every page holds the player's own socket too."""
    async with socket_to(client, "/ws/v1/me/") as socket:
        async for _frame in socket:
            pass
