"""Reasons to come back: experience and titles, the weekly board, daily tasks and achievements."""

__all__ = ["board", "daily", "experience", "models", "offers", "overview", "resting"]
