"""Without `npm install`, a browser test makes all its assertions before it is reported as skipped."""

from types import SimpleNamespace

import pytest

from tests.browser.conftest import pytest_runtest_call
from tests.support import accessibility


@pytest.fixture
def running(monkeypatch, tmp_path):
    """Pytest's hook around a test that has just passed its first axe check."""
    monkeypatch.setattr(accessibility, "_AXE", tmp_path / "axe.min.js")
    hook = pytest_runtest_call()
    next(hook)
    try:
        accessibility.assert_accessible(SimpleNamespace(url="/"))
    except pytest.skip.Exception:
        pytest.fail("The test was cut short.")
    return hook


def test_a_test_that_passes_is_skipped_at_its_end(running):
    with pytest.raises(pytest.skip.Exception, match="npm install"):
        running.send(None)


def test_a_later_assertion_still_fails_it(running):
    with pytest.raises(AssertionError, match="later"):
        running.throw(AssertionError("later"))
