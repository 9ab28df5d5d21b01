"""Database connections, transactions and constraints."""
