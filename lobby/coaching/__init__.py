"""Advice at a table, and reviews of finished hands."""

__all__ = ["services"]
