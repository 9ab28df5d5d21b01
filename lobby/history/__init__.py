"""Finished hands: the list, and each hand's result, replay, check and share link."""

__all__ = ["replays"]
