"""Bring the translation catalogues in line with the source. Needs GNU gettext.

usage: python scripts/update_messages.py
"""

import os
from pathlib import Path

import django
import polib
from django.conf import settings
from django.core.management import call_command
from django.core.management.commands.makemessages import Command

ROOT = Path(__file__).resolve().parent.parent
CATALOGUES = ROOT / "platform" / "bowang" / "locale"
LOCALES = ["zh_Hans", "zh_Hant"]

if __name__ == "__main__":
    os.chdir(ROOT)
    settings.configure(LOCALE_PATHS=[CATALOGUES])
    django.setup()
    Command.msgmerge_options = [*Command.msgmerge_options, "--no-fuzzy-matching"]
    for domain in ("django", "djangojs"):
        ignored = ["node_modules", "tests", "docs"]
        options = {"no_location": True, "no_obsolete": True, "ignore_patterns": ignored, "verbosity": 0}
        call_command(Command(), domain=domain, locale=LOCALES, **options)
    # Without gettext's dated header, a catalogue changes only when a message does.
    for path in CATALOGUES.rglob("*.po"):
        catalogue = polib.pofile(str(path), wrapwidth=0)
        catalogue.header = ""
        catalogue.metadata_is_fuzzy = False
        catalogue.metadata = {
            "Language": path.parent.parent.name,
            "Content-Type": "text/plain; charset=UTF-8",
            "Plural-Forms": "nplurals=1; plural=0;",
        }
        catalogue.sort()
        catalogue.save()
