"""Proved puzzles for four games, in pure Python. The lobby uses `catalogue` and `contract`."""
