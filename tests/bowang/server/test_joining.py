"""Joined modules must behave as their sources do. Node runs both."""

import subprocess

import pytest

from bowang.server.static_files.joining import join

SOURCES = {
    "page.js": """
import { next as count, Box } from "./kit/counter.js";
import * as game from "./game/table.js";
import "./kit/last.js";
import { log } from "./kit/log.js";
log(count(), game.next(), game.NAME, Box.name, Object.keys(game).sort());
void import("./kit/lazy.js").then(async ({ later }) => log(later(), await game.extra()));
""",
    "kit/log.js": "export const log = console.log;",
    "kit/counter.js": """
import { log } from "./log.js";
let counted = 0;
log("counter");
export class Box {}
export function next() { return ++counted; }
""",
    "kit/last.js": 'import { NAME } from "../game/table.js";\nconsole.log("last", NAME);',
    "kit/lazy.js": 'import { next } from "./counter.js";\nexport const later = next;',
    "game/table.js": """
export { next } from "../kit/counter.js";
console.log(new URL(".", import.meta.url).pathname.endsWith("/game/"));
export const NAME = "game";
export async function extra() { return (await import("./extra.js")).EXTRA; }
""",
    "game/extra.js": 'export const EXTRA = "extra";',
}


def run(folder, files):
    for name, text in (files | {"package.json": '{"type": "module"}'}).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    return subprocess.check_output(["node", folder / "page.js"], text=True).splitlines()


def test_each_module_runs_once_and_in_order_and_a_lazy_one_shares_it(tmp_path):
    joined = join(["page.js"], SOURCES.get, apart=["kit/log.js"])
    assert {*joined} - {*SOURCES} == {"joined.js", "kit/joined.js", "game/joined.js"}
    assert {*SOURCES} - {*joined} == {"kit/log.js", "kit/lazy.js", "game/extra.js"}
    told = ["counter", "true", "last game", "1 2 game Box [ 'NAME', 'extra', 'next' ]", "3 extra"]
    assert run(tmp_path, SOURCES) == run(tmp_path, SOURCES | joined) == told


@pytest.mark.parametrize(
    "source",
    [
        "export let changing = 1;",
        "export default 1;",
        "export const a = 1,\n  b = 2;",
        "export const { a } = globalThis;",
        "const a = await fetch('/');",
        'export * from "./plain.js";',
        'import plain from "./plain.js";',
        "import { a } from './plain.js'",
        'import "./table.js";',
    ],
)
def test_a_table_that_needs_more_than_plain_modules_is_left_as_written(source):
    sources = {"table.js": 'import "./odd.js";', "odd.js": source, "plain.js": "export const a = 1;"}
    assert {*join(["table.js", "plain.js"], sources.get)} == {"plain.js", "joined.js"}
