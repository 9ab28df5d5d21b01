"""Gomoku wins by fours (连续冲四)."""
