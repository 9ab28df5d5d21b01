"""The back-office's pages of live tables, and what the tables add to its other pages."""

__all__ = ["columns"]
