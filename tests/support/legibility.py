"""The floor under the size of text, checked in a page of the browser tests as it stands."""

LEAST_PX = 14
# Lettering on a card, a tile or a board is part of a picture, which has a name of its own.
_SMALL_TEXT = """least => {
    const found = new Set();
    for (const node of document.body.querySelectorAll("*")) {
        const isField = node.matches("input:not([type=radio], [type=checkbox], [type=range]), select");
        const text = [...node.childNodes].map(each => (each.nodeType === 3 ? each.data : "")).join("").trim();
        if (!text && !isField) continue;
        const size = parseFloat(getComputedStyle(node).fontSize);
        if (size >= least - 0.01 || !size || node.closest("svg, .unseen, [role=img]")) continue;
        if (!node.checkVisibility({visibilityProperty: true})) continue;
        const name = each => [each.localName, ...each.classList].join(".");
        found.add(`${size}px in ${name(node.parentElement)} > ${name(node)}`);
    }
    return [...found];
}"""


def small_text(page):
    return page.evaluate(_SMALL_TEXT, LEAST_PX)


def assert_legible(page):
    __tracebackhide__ = True
    found = small_text(page)
    assert not found, "\n".join([f"text under {LEAST_PX} px on {page.url}:", *found])
