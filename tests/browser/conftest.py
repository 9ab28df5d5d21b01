import os
import shutil
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import accessibility
from tests.support.browsing import PATIENCE_MS

PHONE = (390, 844)
# On localhost a browser allows what it refuses a club's hall on plain HTTP.
HOST = "hall.test"
ARGUMENTS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    # Fewer processes and threads, as the tests share two cores.
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--num-raster-threads=1",
]
# A test looks before it taps, so it need not wait half a second for each new button.
NO_GUARD = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("body { --guard: 0ms !important }");
    document.adoptedStyleSheets = [sheet];
}"""

expect.set_options(timeout=PATIENCE_MS)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    """Without axe a test still makes all its other assertions, and only then is it skipped."""
    accessibility.unchecked.clear()
    result = yield
    if accessibility.unchecked:
        pytest.skip("passed, but for its axe checks, which need axe-core: run `npm install`")
    return result


@pytest.fixture(scope="package")
def launch():
    """Playwright's event loop would get in the way of other tests, so it lasts for this package only."""
    with sync_playwright() as playwright:
        yield cache(lambda path: playwright.chromium.launch(executable_path=path, args=ARGUMENTS))


@pytest.fixture(scope="module")
def browser(request, launch):
    """The headless shell is quicker. A module that needs the whole browser sets `WHOLE_BROWSER`."""
    shell = "" if getattr(request.module, "WHOLE_BROWSER", False) else "chromium-headless-shell"
    names = (os.environ.get("CHROMIUM", ""), shell, "chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        pytest.skip("needs Chromium")
    return launch(path)


@pytest.fixture
def phone(request, browser, hall):
    """Opens the lobby, unless the module sets `SKIPS_LOBBY`. Any error in a page's console fails the test.

    Only a `guarded` phone waits before a new control takes a press, as a player's does. A browser logs
    each refusal by the API as an error, so a test names the status that it expects to be `refused` with.
    """
    contexts, errors = [], []

    def open_phone(size=PHONE, locale="en-GB", guarded=False, refused=None, **options):
        context = browser.new_context(
            base_url=f"http://{HOST}:{hall.port}",
            viewport={"width": size[0], "height": size[1]},
            has_touch=True,
            is_mobile=size[0] < 1000,
            locale=locale,
            **options,
        )
        contexts.append(context)
        if not guarded:
            context.add_init_script(NO_GUARD)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: errors.append(error.error))

        def note(message):
            if message.type == "error" and f"status of {refused} " not in message.text:
                errors.append(message.text)

        context.on("console", note)
        page = context.new_page()
        page.goto("/healthz" if getattr(request.module, "SKIPS_LOBBY", False) else "/")
        return page

    yield open_phone
    for context in contexts:
        context.close()
    assert errors == []
