"""Drives WebKit by WebDriver and Firefox by WebDriver BiDi. Playwright cannot drive Debian's builds."""

import json
import os
import re
import subprocess
from contextlib import ExitStack, suppress
from itertools import count
from urllib.parse import urljoin

import httpx
import psutil
from websockets.sync.client import connect

from bench.surroundings import spare_port
from tests.support.hall import eventually

_FIREFOX_PREFERENCES = {
    # Whatever is not for 127.0.0.1 fails here, without so much as a look-up.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.update.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
    # Fewer processes and frames, as the tests share two cores.
    "browser.newtabpage.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "layout.frame_rate": 10,
    # As on a phone, JSON is a plain page and a scroll bar takes no room.
    "devtools.jsonview.enabled": False,
    "ui.useOverlayScrollbars": 1,
}
# WebKit's driver shows no console, and can run nothing before a page's own scripts. So the page is written
# into a document that is listening already.
_LOAD_AND_LISTEN = """async url => {
    const reply = await fetch(url);
    const html = await reply.text();
    history.replaceState(null, "", reply.url);
    document.open();
    window.noted = [];
    const note = (console.error = error => noted.push(String(error)));
    addEventListener("error", event => note(event.message ?? event.target.outerHTML), true);
    addEventListener("unhandledrejection", event => note(event.reason));
    addEventListener("securitypolicyviolation", event => note(event.violatedDirective));
    const loaded = new Promise(done => addEventListener("load", () => done()));
    document.write(html);
    document.close();
    await loaded;
}"""


class Browser:
    """A subclass has `start`, `go`, `resize`, `forget_cookies` and `errors`, which gives each once."""

    def __init__(self, home):
        self.home = home
        self.log = home / "output.log"
        self._started = ExitStack()
        self.close = self._started.close

    def evaluate(self, function, *arguments):
        """Calls a JavaScript function, whose result may be a promise."""
        call = f"Promise.resolve(({function})(...{json.dumps(arguments)}))"
        return json.loads(self._await(f"{call}.then(result => JSON.stringify(result ?? null))"))

    def click(self, x, y):
        steps = [
            {"type": "pointerMove", "x": x, "y": y, "duration": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self._perform([{"type": "pointer", "id": "mouse", "actions": steps}])

    def _spawn(self, *command, **environment):
        kept = {"PATH": os.environ["PATH"], "HOME": str(self.home), "LANG": "C.UTF-8", "NO_AT_BRIDGE": "1"}
        with self.log.open("a") as log:
            process = psutil.Popen(command, env=kept | environment, stdout=log, stderr=subprocess.STDOUT)
        self._started.callback(_end, process)

    def _announced(self, pattern):
        return eventually(lambda: re.search(pattern, self.log.read_text(), re.MULTILINE), 90)[1]


class WebKit(Browser):
    PROGRAMS = ("WebKitWebDriver", "Xvfb")

    def start(self):
        # MiniBrowser's toolbar would keep the window wider than a phone.
        (theme := self.home / ".config/gtk-3.0").mkdir(parents=True)
        (theme / "gtk.css").write_text("* { min-width: 0; margin: 0; padding: 0; border: none; }")
        self._spawn("Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp")
        display, port = self._announced(r"^(\d+)$"), spare_port()
        self._spawn(
            "WebKitWebDriver",
            f"--port={port}",
            DISPLAY=f":{display}",
            # With no graphics chip, it would imitate one.
            WEBKIT_DISABLE_DMABUF_RENDERER="1",
            WEBKIT_SKIA_ENABLE_CPU_RENDERING="1",
            WEBKIT_DISPLAY_REFRESH_THROTTLE_FPS="10",
        )
        self._driver = self._started.enter_context(
            httpx.Client(base_url=f"http://127.0.0.1:{port}/session", trust_env=False, timeout=90)
        )
        eventually(self._is_listening)
        wanted = {"capabilities": {}}
        session = self._driver.post(f"http://127.0.0.1:{port}/session", json=wanted).json()["value"]
        assert "sessionId" in session, session
        self._driver.base_url = f"{self._driver.base_url}{session['sessionId']}"

    def go(self, url):
        # That page has the hall's Content-Security-Policy, and no module.
        self._command("url", url=urljoin(url, "/offline/"))
        self.evaluate(_LOAD_AND_LISTEN, url)

    def resize(self, width, height):
        frame = self.evaluate("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        self._command("window/rect", width=width + frame[0], height=height + frame[1])
        eventually(lambda: self.evaluate("() => [innerWidth, innerHeight]") == [width, height])

    def forget_cookies(self):
        self._driver.delete("cookie").raise_for_status()

    def errors(self):
        return self.evaluate("() => noted.splice(0)")

    def _await(self, promise):
        return self._command("execute/sync", script=f"return {promise}", args=[])

    def _perform(self, actions):
        self._command("actions", actions=actions)

    def _command(self, path, **body):
        reply = self._driver.post(path, json=body)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    def _is_listening(self):
        with suppress(httpx.ConnectError):
            return self._driver.get("/")


class Firefox(Browser):
    PROGRAMS = ("firefox-esr",)

    def start(self):
        (profile := self.home / "profile").mkdir()
        lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in _FIREFOX_PREFERENCES.items()]
        (profile / "user.js").write_text("\n".join(lines))
        self._spawn(
            *("firefox-esr", "--headless", "--no-remote", "--profile", str(profile)),
            "--remote-debugging-port=0",
            MOZ_CRASHREPORTER_DISABLE="1",
            MOZ_HEADLESS_WIDTH="500",
            MOZ_HEADLESS_HEIGHT="930",
            MOZ_DISABLE_NONLOCAL_CONNECTIONS="1",
        )
        address = self._announced(r"BiDi listening on (\S+)\n")
        self._socket = self._started.enter_context(
            connect(f"{address}/session", proxy=None, max_size=None, max_queue=None, ping_interval=None)
        )
        self._ids, self._logged = count(), []
        self._command("session.new", capabilities={})
        self._command("session.subscribe", events=["log.entryAdded"])
        self._tab = {"context": self._command("browsingContext.create", type="tab")["context"]}

    def go(self, url):
        self._command("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def resize(self, width, height):
        self._command("browsingContext.setViewport", viewport={"width": width, "height": height}, **self._tab)

    def forget_cookies(self):
        self._command("storage.deleteCookies")

    def errors(self):
        logged, self._logged = self._logged, []
        return [entry["text"] for entry in logged if entry["level"] == "error"]

    def _await(self, promise):
        reply = self._command("script.evaluate", expression=promise, target=self._tab, awaitPromise=True)
        assert reply["type"] == "success", reply["exceptionDetails"]["text"]
        return reply["result"]["value"]

    def _perform(self, actions):
        self._command("input.performActions", actions=actions, **self._tab)

    def _command(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv(90)))["type"] == "event":
            self._logged.append(reply["params"])
        assert reply["type"] == "success", reply
        return reply["result"]


def _end(process):
    for each in [*process.children(recursive=True), process]:
        with suppress(psutil.NoSuchProcess):
            each.terminate()
    process.wait()
