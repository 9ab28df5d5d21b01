"""A player who presses without looking, for the browser tests of a `guarded` phone. Time stands still."""

from tests.support.staged import StagedTable

DOUBLE_TAP_MS = 150
A_LOOK_MS = 600
_COUNT_PRESSES = "window.presses = 0; document.addEventListener('click', () => presses++, true)"
_NOTE_FRAMES = """{
    const parse = JSON.parse;
    JSON.parse = text => {
        const frame = parse(text);
        if (frame?.type === "state") window.seq = frame.seq;
        return frame;
    };
}"""


class Clumsy:
    def __init__(self, page, frame, game):
        self.page = page
        page.clock.install(time=0)
        page.clock.pause_at(60)
        page.add_init_script(_COUNT_PRESSES)
        page.add_init_script(_NOTE_FRAMES)
        self.table = StagedTable(page, frame, game)
        page.wait_for_load_state()
        self.look()

    def look(self):
        self.page.clock.run_for(A_LOOK_MS)

    def see(self, frame, *, same_prompt=False):
        """The table's next change, drawn."""
        if same_prompt:
            self.table.show(frame | {"seq": self.table.frame["seq"] + 1})
        else:
            self.table.follow(frame)
        while self.page.evaluate("window.seq") != self.table.frame["seq"]:
            pass

    def centre(self, selector):
        box = self.page.locator(selector).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, selector):
        self.page.touchscreen.tap(*self.centre(selector))

    def tap_too_soon(self, selector):
        self.page.clock.run_for(DOUBLE_TAP_MS)
        self.tap(selector)

    def press_every_way(self, selector):
        """How many presses the page's scripts were given."""
        before = self.page.evaluate("presses")
        place = self.centre(selector)
        self.page.touchscreen.tap(*place)
        self.page.mouse.click(*place)
        self.page.locator(selector).first.focus()
        for key in ("Enter", "Space"):
            self.page.keyboard.press(key)
        return self.page.evaluate("presses") - before

    def sent(self):
        return [frame.get("action", frame) for frame in self.table.frames()]
