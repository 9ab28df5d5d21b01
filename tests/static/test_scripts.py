"""The scripts' unit tests, the `*.test.js` files below this folder, under `node --test`."""

import re
import shutil
import subprocess

import pytest

from tests.support.hall import ROOT


@pytest.mark.skipif(not shutil.which("npm"), reason="needs Node")
def test_the_scripts_unit_tests_pass():
    done = subprocess.run([shutil.which("npm"), "test", "--silent"], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.search(r"\bpass [1-9]", done.stdout), done.stdout
