"""The `bowang` command with settlement switched off, so that a test can kill it in that gap."""

import os
import sys
from pathlib import Path

import django

sys.path[:0] = [str(Path(__file__).parents[2] / folder) for folder in (".", "platform")]
os.environ["DJANGO_SETTINGS_MODULE"] = "bowang.settings"
django.setup()

from bowang.cli import main  # noqa: E402
from games.tables.stakes import settlement  # noqa: E402

settlement.settle = lambda *hand_ids: None
main()
