#!/usr/bin/env python3
"""The `bowang` command, run from a checkout."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parent / "platform"))
    from bowang.cli import main

    main()
