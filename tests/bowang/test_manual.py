"""The manual and the source name only pages, headings and files that exist."""

import re

import pytest

from tests.support.hall import ROOT
from tests.support.manual import code_blocks

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
CHINESE_PAGES = [ROOT / "README.zh.md", *sorted(ROOT.glob("docs/zh/*.md"))]
FOLDERS = "accounts|bench|deploy|games|lobby|platform|scripts|static|templates|tests|wallet"
SOURCE_PATH = re.compile(rf"`(?:\./)?((?:{FOLDERS})/[\w./-]*)[` ]")
# The operator makes this folder.
NOT_SOURCE = {"deploy/tls/"}
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def read(path):
    return path.read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.*)$", read(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@each_page
def test_every_link_leads_to_a_page_and_a_heading(page):
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", read(page)):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


@each_page
def test_every_source_path_exists(page):
    # A word in capitals, such as ID, stands for a name of the reader's own.
    paths = {path for path in SOURCE_PATH.findall(read(page)) if not re.search(r"[A-Z]{2}", path)}
    assert {path for path in paths - NOT_SOURCE if not (ROOT / path).exists()} == set()


def test_the_index_leads_to_every_page():
    index = read(ROOT / "docs/README.md")
    pages = {str(page.relative_to(ROOT / "docs")) for page in ROOT.glob("docs/**/*.md")}
    assert {page for page in pages if f"({page})" not in index} == {"README.md"}


def test_every_page_that_the_source_names_exists():
    suffixes = {".py", ".js", ".html", ".yaml"}
    files = [
        file
        for folder in FOLDERS.split("|")
        for file in (ROOT / folder).rglob("*")
        if file.suffix in suffixes
    ]
    named = {
        (str(file.relative_to(ROOT)), page)
        for file in files
        if "node_modules" not in file.parts
        for page in re.findall(r"\bdocs/[\w/-]+\.md", read(file))
    }
    assert named
    assert {(file, page) for file, page in named if not (ROOT / page).exists()} == set()


def test_the_chinese_guides_name_buttons_and_pages_as_the_hall_does():
    # A label is in 「」, or in bold. A bold sentence is a warning, and “” is for other programs' words.
    messages = {
        message
        for folder in ("platform", "games")
        for catalogue in (ROOT / folder).glob("**/zh_Hans/LC_MESSAGES/*.po")
        for message in re.findall(r'^msgstr "(.*)"$', read(catalogue), re.MULTILINE)
    }
    for page in CHINESE_PAGES:
        bold = {text for text in re.findall(r"\*\*(.+?)\*\*", read(page)) if not text.endswith("。")}
        labels = {*re.findall(r"「(.+?)」", read(page)), *bold}
        assert labels, page.name
        assert labels - messages == set(), page.name


def test_the_chinese_recipe_for_a_tunnel_has_the_english_commands():
    chinese, english = (code_blocks(f"{folder}/members-at-home.md", "sh") for folder in ("zh", "operating"))
    assert chinese
    assert set(chinese) <= set(english)
