"""Backing a hall up and restoring it, on either database. See docs/operating/backups.md."""

__all__ = ["encryption", "keeper", "restoring", "saving", "upgrading"]
