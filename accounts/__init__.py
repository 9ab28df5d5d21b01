"""Players: guests, registered accounts, and how they prove who they are.

This package is private, and may change in any release. See docs/compatibility.md.
"""
