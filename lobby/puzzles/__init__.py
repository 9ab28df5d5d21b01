"""Puzzles in the hall: ladders, the daily puzzle, and each player's attempts. `games.puzzles` judges them."""

__all__ = ["ladders", "models"]
