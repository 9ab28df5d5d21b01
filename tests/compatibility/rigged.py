"""`bowang`, with its clock stopped and one seed for every hand, so that a test depends on no date or luck."""

import os
import sys

SEED = "5eed" * 16


def program(now_ms, days_later=0, changed_rules=""):
    """`changed_rules` names a game that is to pass for a later version of itself."""
    return [sys.executable, "-m", __name__, str(now_ms + days_later * 86_400_000), changed_rules]


def _main():
    import django
    from django.utils import timezone

    os.environ["DJANGO_SETTINGS_MODULE"] = "bowang.settings"
    from bowang import cli
    from bowang.core import clock

    now_ms, changed_rules = int(sys.argv.pop(1)), sys.argv.pop(1)
    clock.now_ms = lambda: now_ms
    timezone.now = clock.now
    django.setup()
    from games.registry import GAMES
    from games.tables.engine import deadlines
    from games.tables.engine.due import Due, Work
    from games.tables.scheduling import dealing

    dealing.new_seed = lambda: SEED
    # Shengji's deal runs on by the clock. Here it runs on once everybody who was asked has answered.
    deadlines._in_open_pause = lambda table, hand: [] if hand.asked else [Due(hand.shown_at, Work.RESUME)]
    if changed_rules:
        type(GAMES[changed_rules].listing.game).version += 1
    cli.main()


if __name__ == "__main__":
    _main()
