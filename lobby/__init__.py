"""The ways to a table: practice, quick match and private rooms, and the pages around them.

This package is private, and may change in any release. See docs/compatibility.md.
"""
