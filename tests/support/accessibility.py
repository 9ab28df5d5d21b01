"""axe, run in a page of the browser tests."""

from pathlib import Path

import pytest

_AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
# A thing that is still fading in has not the contrast that it will have.
_RUN = """async () => {
    for (const each of document.getAnimations())
        if (each.effect.getComputedTiming().endTime < Infinity && each.playbackRate) each.finish();
    const slight = axe._audit.rules.filter(({impact}) => impact === "minor" || impact === "moderate");
    const rules = Object.fromEntries(slight.map(({id}) => [id, {enabled: false}]));
    const {violations} = await axe.run({rules, resultTypes: ["violations"], preload: false});
    return violations.flatMap(({id, nodes}) => nodes.map(
        node => `${id} (${node.impact}) at ${node.target}: ${node.failureSummary.replace(/\\s+/g, " ")}`));
}"""

unchecked = []
"""The pages that this test could not check, for want of axe. It is reported as skipped once it has run."""


def keep_axe_loaded(page):
    """Cheaper for a walk through many pages than sending it to each."""
    if _AXE.exists():
        page.add_init_script(path=_AXE)


def assert_accessible(page):
    """axe finds no serious or critical violation in the page as it stands."""
    __tracebackhide__ = True
    if not _AXE.exists():
        unchecked.append(page.url)
        return
    if page.evaluate("typeof axe") == "undefined":
        # Evaluated through the debugger, since the hall's Content-Security-Policy refuses an added script.
        page.evaluate(f"() => {{ {_AXE.read_text(encoding='utf-8')} }}")
    if faults := page.evaluate(_RUN):
        pytest.fail("\n".join([f"axe on {page.url}:", *faults]))
