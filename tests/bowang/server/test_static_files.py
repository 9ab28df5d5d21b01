"""Collecting and serving static files, on a small tree that a test can upgrade."""

import re

import httpx
import pytest
from django.contrib.staticfiles import finders
from django.templatetags.static import static

from bowang.server.static_files import collecting, joining, modules
from bowang.server.static_files.middleware import StaticFiles
from games.registry import GAMES
from tests.support.races import at_once

SCRIPT = 'import { a } from "./lazy.js";\n' * 20


@pytest.fixture
def release(settings, tmp_path):
    """Installs a release whose `lazy.js` has this text, and returns the address of that file."""
    source = tmp_path / "source"
    source.mkdir()
    (source / "page.js").write_text(SCRIPT, newline="\n")
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATICFILES_DIRS = [source]

    def install(text, collect=collecting.collect):
        (source / "lazy.js").write_text(text)
        collecting.version.cache_clear()
        joining.files.cache_clear()
        settings.STATIC_ROOT = tmp_path / "static"  # Django then forgets its storage and finders.
        collect()
        return static("lazy.js")

    yield install
    collecting.version.cache_clear()
    joining.files.cache_clear()


def with_imports(name):
    return modules.with_imports(joining.as_served, name)


async def missing(scope, receive, send):
    await send({"type": "http.response.start", "status": 404, "headers": []})
    await send({"type": "http.response.body"})


async def get(path, **headers):
    async with httpx.AsyncClient(transport=httpx.ASGITransport(StaticFiles(missing))) as client:
        return await client.get(f"http://hall{path}", headers=headers)


async def test_a_hashed_name_is_compressed_and_kept_for_ever_and_a_plain_one_is_asked_for_again(release):
    release("one")
    hashed, plain = await get(static("page.js")), await get("/static/page.js")
    assert hashed.text == plain.text == SCRIPT
    assert hashed.headers["content-encoding"] == "gzip"
    assert hashed.headers["x-content-type-options"] == "nosniff"
    assert "immutable" in hashed.headers["cache-control"]
    assert plain.headers["cache-control"] == "max-age=0, public"


async def test_an_open_tab_keeps_its_own_files_through_two_upgrades(release):
    addresses = [release(text) for text in ("one", "two", "three")]
    assert [(await get(each)).text for each in addresses] == ["one", "two", "three"]
    release("four")
    assert [(await get(each)).status_code for each in addresses] == [404, 200, 200]
    assert (await get("/static/lazy.js")).text == "four"


@pytest.mark.parametrize("path", ["%2e%2e/source/page.js", "0123456789ab/page.js", "%00", "", "a" * 5000])
async def test_nothing_else_is_served(release, path):
    release("one")
    assert (await get(f"/static/{path}")).status_code == 404


def test_files_are_collected_again_only_if_they_are_damaged(release):
    address = release("one")
    script, packed = collecting.folder() / "page.js", collecting.folder() / "page.js.gz"
    written, whole = script.stat().st_mtime_ns, packed.read_bytes()
    assert release("one") == address
    assert script.stat().st_mtime_ns == written

    packed.write_bytes(bytes(len(whole)))
    release("one")
    assert packed.read_bytes() == whole


def test_nodes_that_start_together_collect_one_whole_copy(release):
    release("one", collect=lambda: None)
    assert at_once(*[collecting.collect] * 3) == [None] * 3
    assert sorted(each.name for each in collecting.folder().glob("*.js*")) == [
        "lazy.js",
        "page.js",
        "page.js.gz",
    ]


def test_the_imports_to_preload_are_followed_but_not_comments_or_lazy_ones(release, tmp_path):
    for name in ("a.js", "b.js", "c.js"):
        (tmp_path / "source" / name).write_text('import { page } from "./page.js";\n')
    lines = [
        '/** @import { T } from "./types.js" */',
        'import {\n  a,\n  z as y,\n} from "./a.js";',
        'import "./b.js";',
        'export * from "./c.js";',
        'export const later = () => import("./later.js");',
    ]
    release("\n".join(lines))
    assert with_imports("page.js") == ["page.js", "lazy.js", "a.js", "b.js", "c.js"]


async def test_a_style_sheet_is_served_with_its_imports_inside_it_in_order(release, tmp_path):
    sheets = {
        "page.css": '@import url("parts/a.css");\n@import "b.css";\np { mask: url(p.svg) }',
        "parts/a.css": '@import "../b.css";\na { mask: url("a.svg#x"), url(#own), url("data:,") }',
        "b.css": "b {}",
    }
    (tmp_path / "source" / "parts").mkdir()
    for name, text in sheets.items():
        (tmp_path / "source" / name).write_text(text)
    release("one")
    assert (await get(static("page.css"))).text.splitlines() == [
        "b {}",
        'a { mask: url("parts/a.svg#x"), url(#own), url("data:,") }',
        "b {}",
        "p { mask: url(p.svg) }",
    ]


@pytest.mark.parametrize("game", GAMES)
def test_a_table_is_joined_and_all_that_it_preloads_exists(game):
    folder = f"games/{GAMES[game].listing.folder}"
    names = with_imports(f"{folder}/table.js")
    assert names[1] == f"{folder}/joined.js"
    assert all(name in joining.files() or finders.find(name) for name in names)


def test_the_front_page_needs_no_joined_file(client, database):
    scripts = re.findall(r'type="module" src="/static/\w+/([^"]+)"', client.get("/").text)
    assert "kit/guard.js" in scripts
    assert [name for each in scripts for name in with_imports(each) if name in joining.files()] == []
