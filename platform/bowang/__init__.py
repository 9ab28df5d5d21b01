"""Bowang 博王棋牌: the project that wires the apps into one hall.

This package is private, and may change in any release. See docs/compatibility.md.
"""
