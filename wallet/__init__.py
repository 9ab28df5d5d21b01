"""Beans: the ledger, and the grants that create them.

This package is private, and may change in any release. See docs/compatibility.md.
"""
