"""The players' styles and scripts use nothing that breaks in the oldest Safari of the manual.

The browser tests cannot tell, as Debian's WebKit is years newer. `tsc` holds the scripts to ES2021.
"""

import re
from pathlib import Path

import pytest

STATIC = Path(__file__).parents[2] / "static"
TOO_NEW = {
    ".css": r"@container|@scope|@starting-style|color-mix\(|light-dark\(|subgrid|\d(cq\w+|r?lh)\b|^\s+&"
    r"|@media[^{]*[<>]",
    ".js": r"\(\?<[=!]|\b(requestSubmit|requestIdleCallback|checkVisibility|showPicker|showPopover"
    r"|adoptedStyleSheets|OffscreenCanvas|AbortSignal\.\w+|URL\.canParse)\b",
}


def sources(suffix):
    paths = [path for path in STATIC.rglob(f"*{suffix}") if STATIC / "office" not in path.parents]
    assert paths
    return {str(path.relative_to(STATIC)): path.read_text() for path in paths}


@pytest.mark.parametrize("suffix", TOO_NEW)
def test_nothing_is_too_new(suffix):
    too_new = re.compile(TOO_NEW[suffix], re.MULTILINE)
    assert {name: found[0] for name, text in sources(suffix).items() if (found := too_new.search(text))} == {}


@pytest.mark.parametrize(
    ("newer", "older"),
    [
        (r"\suser-select:", "-webkit-user-select:"),
        (r"\smask(-image)?:", "-webkit-mask"),
        (r"\sbackdrop-filter:", "-webkit-backdrop-filter:"),
        (r"overflow: clip", "overflow: hidden"),
        (r'content: "[^"]*" /', r'content: "[^"]*";'),
    ],
)
def test_a_newer_declaration_has_the_older_beside_it(newer, older):
    rules = [(name, rule) for name, text in sources(".css").items() for rule in text.split("}")]
    assert [name for name, rule in rules if re.search(newer, rule) and not re.search(older, rule)] == []
