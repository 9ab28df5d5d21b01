"""Beans at a table: admission to a hand, its settlement, and the audit."""

__all__ = ["admission", "audit", "flows", "settlement"]
