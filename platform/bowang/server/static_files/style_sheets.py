"""Put each style sheet's imports inside it, so that it costs one request. `collecting` calls this."""

import posixpath
import re
from pathlib import Path

from django.contrib.staticfiles import finders

_IMPORT = re.compile(r'^@import (?:url\()?"([^":]+)"\)?;$', re.MULTILINE)
_RELATIVE = re.compile(r'(?<!@import )url\("?(?![/#]|\w+:)([^")]+)"?\)')


def whole(name: str, served_from: str | None = None) -> str:
    """An imported sheet's addresses are made relative to the folder of the sheet that takes it in."""
    folder = posixpath.dirname(f"/{name}")
    text = Path(str(finders.find(name))).read_text(encoding="utf-8")

    def beside(address: str) -> str:
        return posixpath.normpath(posixpath.join(folder, address))

    if served_from:
        text = _RELATIVE.sub(lambda url: f'url("{posixpath.relpath(beside(url[1]), served_from)}")', text)
    return _IMPORT.sub(lambda found: whole(beside(found[1])[1:], served_from or folder), text)
