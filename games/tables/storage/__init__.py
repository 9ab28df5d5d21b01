"""A table's rows in the database: its log, snapshots and records."""

__all__ = [
    "editing",
    "log",
    "pruning",
    "queries",
    "records",
    "replay_format",
    "score_cards",
    "store",
    "writer",
]
