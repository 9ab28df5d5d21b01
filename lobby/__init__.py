"""Everything around the tables, in a package a feature. `features` says how a feature plugs in.

This package is private, and may change in any release.
"""
