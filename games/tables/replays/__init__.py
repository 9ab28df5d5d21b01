"""Finished hands: the replay format, its builder, and who may see what."""
