"""Beans: the ledger, and the grants that create them."""
