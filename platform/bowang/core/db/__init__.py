"""The database layer: connections, transactions, triggers, and the platform's hand-written SQL."""

__all__ = [
    "append_only",
    "bulk",
    "corruption",
    "database",
    "grouping",
    "maintenance",
    "pool",
    "sql",
    "sqlite3.direct",
]
