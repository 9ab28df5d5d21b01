"""Exporting and deleting an account."""

__all__ = ["services"]
