"""The `bowang` command for crash tests: it settles no hand, and gets SIGKILL as it pays a reward."""

import os
import signal
import sys
from pathlib import Path

import django

sys.path[:0] = [str(Path(__file__).parents[2] / folder) for folder in (".", "platform")]
os.environ["DJANGO_SETTINGS_MODULE"] = "bowang.settings"
django.setup()

from bowang.cli import main  # noqa: E402
from games.tables.stakes import settlement  # noqa: E402
from lobby.progress.models import Reward  # noqa: E402

settlement.settle = lambda *hand_ids: None
# The beans are in the ledger by then, and the reward is not yet marked as collected.
Reward.save = lambda reward: os.kill(os.getpid(), signal.SIGKILL)
main()
