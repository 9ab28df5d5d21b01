"""The expert's work, in pure Python, for a process of its own. See docs/developing/coaching.md."""
