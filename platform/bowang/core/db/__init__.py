"""The database layer: connections, transactions, triggers, and the platform's hand-written SQL."""
