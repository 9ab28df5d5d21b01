"""A table's rows in the database: its log, snapshots and records."""
