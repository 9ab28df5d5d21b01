"""The entry point of the `bowang` command, and of `manage.py`."""

import gc
import io
import os
import sys
from typing import NoReturn

from django.core.exceptions import ImproperlyConfigured

from bowang.core import console

USAGE = """\
usage: bowang COMMAND [--help]

  serve      Start the hall
  demo       Look around a separate hall that bots have played in
  worker     Run background jobs, in a hall of many nodes
  audit      Check the database and the ledger
  backup     Save the whole hall in one file, even while it runs
  restore    Bring a backup back, on SQLite or PostgreSQL
  reconcile  Compare a payment provider's bill with the orders
  judge      Score hands given as JSON Lines
  verify     Check a downloaded hand
  arena      Play programs against each other or the hall's bots

For staff who are locked out:
  changepassword USERNAME
  reset_second_factor USERNAME

If the secret key is lost, or is to be changed:
  accept_key

Data is kept in BOWANG_HOME, by default ~/.bowang. `bowang --version` names the release."""

# Django's own commands that use the database. The hall's commands make their own checks.
_NEED_A_HALL = (["changepassword"], ["createsuperuser"])
_NEED_A_SOUND_DATABASE = (["migrate"], ["shell"])


def main() -> None:
    # At Python's own threshold, the collector takes a third of the time that starting does.
    gc.set_threshold(100_000, 20, 100)
    _write_utf8()
    command = sys.argv[1:2]
    if command in ([], ["-h"], ["--help"]) or sys.argv[1:] == ["help"]:
        print(USAGE)
    elif command in (["--version"], ["version"]):
        from importlib.metadata import version

        print(f"bowang {version('bowang')}")
    elif command == ["judge"]:
        # The referee needs no data folder, database or settings.
        from bowang.management import judge

        judge.main(sys.argv[2:])
    elif command == ["verify"]:
        from bowang.management import verify

        verify.main(sys.argv[2:])
    elif command == ["arena"]:
        from bowang.management import arena

        arena.main(sys.argv[2:])
    elif command == ["demo"]:
        from bowang.demo import folder

        folder.enter(sys.argv[2:])
        _run_django()
    else:
        _run_django()


def _write_utf8() -> None:
    """Into a file or a pipe, Windows would write its own code page, which lacks some of our characters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)


def _run_django() -> None:
    import django
    from django.core.management import execute_from_command_line

    os.environ["DJANGO_SETTINGS_MODULE"] = "bowang.settings"
    try:
        django.setup()
        # What has been imported lives for ever.
        gc.freeze()
        _check_for_django(sys.argv[1:])
        execute_from_command_line(["bowang", *sys.argv[1:]])
    except ImproperlyConfigured as error:
        _give_up(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:
        from bowang.core import failures

        if not (line := failures.explain(error)):
            raise
        _give_up(line)


def _give_up(reason: str) -> NoReturn:
    sys.exit(console.worded(f"bowang: {reason}", sys.stderr))


def _check_for_django(arguments: list[str]) -> None:
    from bowang.server import startup

    if {"-h", "--help"} & set(arguments):
        return
    if arguments[:1] in _NEED_A_HALL:
        startup.require_hall()
    elif arguments[:1] in _NEED_A_SOUND_DATABASE:
        startup.reach_database()
