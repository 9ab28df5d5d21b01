"""Finished hands: the list, and each hand's result, replay, check, exports and share link. Also study."""

__all__ = ["replays"]
