"""Finished hands: the replay format, its builder, and who may see what."""

__all__ = ["hand_access", "history", "replay_builder"]
