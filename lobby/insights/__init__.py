"""Insight into one's own play in each game: rates, results and the rating over time."""

__all__ = ["reports"]
