"""How many requests a table costs, and that bench/capacity's browser makes the same ones."""

from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import uvloop

from bench.suites.capacity import arrivals
from bench.suites.capacity.web import Client
from tests.support.browsing import tap_practice

SKIPS_LOBBY = True


def watch(page):
    """The path of each request that reached the hall, and the script that asked for it, if one did."""
    network, asked, sent = page.context.new_cdp_session(page), {}, []

    def note(event):
        url = event["request"]["url"]
        asked[event["requestId"]] = urlsplit(url).path, event["initiator"].get("url", "")

    network.send("Network.enable")
    network.on("Network.requestWillBeSent", note)
    # Only a request that the cache did not answer has this.
    network.on("Network.responseReceivedExtraInfo", lambda event: sent.append(event["requestId"]))
    return asked, sent


def reach_table(page):
    page.locator(".piece").first.wait_for()
    # The network may have been idle already, while the hand was being dealt.
    page.wait_for_function("() => document.querySelector('.piece use')?.getBBox().width")
    page.wait_for_load_state("networkidle")


def fetched_by_the_benchmark(port):
    paths = set()

    class Noting(Client):
        async def ask(self, method, path, *rest):
            paths.add(urlsplit(path).path)
            return await super().ask(method, path, *rest)

    # Playwright has this thread's event loop.
    with ThreadPoolExecutor() as threads:
        threads.submit(uvloop.run, arrivals.arrive(Noting(f"127.0.0.1:{port}", 0), 0, [])).result()
    return paths


def files(paths):
    return {path for path in paths if path.endswith((".js", ".css", ".svg", ".png")) and "icon" not in path}


def test_a_cold_table_has_no_waterfall_and_a_warm_one_makes_five_requests_at_most(phone, hall):
    page = phone()
    asked, sent = watch(page)
    page.goto("/", wait_until="networkidle")
    in_lobby = set(asked)
    tap_practice(page, "doudizhu")
    reach_table(page)
    cold = [asked[each] for each in sent if each not in in_lobby]
    assert 10 < len(cold) <= 30
    assert [path for path, by in cold if path.endswith((".js", ".css")) and by != page.url] == []
    assert files(asked[each][0] for each in sent) == files(fetched_by_the_benchmark(hall.port))

    sent.clear()
    page.goto(page.url)
    reach_table(page)
    assert 1 <= len(sent) <= 5
    assert files(asked[each][0] for each in sent) == set()
