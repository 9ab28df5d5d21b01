"""Write files so that they outlast a power cut. The data folder and backups use this."""

import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

if sys.platform == "win32":

    def flush(path: Path) -> None:
        """Windows flushes only a file that is open for writing. NTFS keeps a journal of a folder's names."""
        if not path.is_dir():
            with path.open("r+b") as file:
                os.fsync(file)

else:
    import fcntl

    def flush(path: Path) -> None:
        """Put a file, or the names in a folder, on the disk itself."""
        descriptor = os.open(path, os.O_RDONLY)
        try:
            # On macOS, fsync stops at the drive's cache. Some network drives can do no more.
            if full_sync := getattr(fcntl, "F_FULLFSYNC", None):
                with suppress(OSError):
                    fcntl.fcntl(descriptor, full_sync)
                    return
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def write_whole(path: Path, content: bytes) -> None:
    """Readable by its owner only, and never seen half written."""
    with tempfile.TemporaryDirectory(prefix=".bowang-", dir=path.parent) as scratch:
        draft = Path(scratch) / path.name
        draft.touch(mode=0o600)
        draft.write_bytes(content)
        flush(draft)
        draft.replace(path)
    flush(path.parent)
