"""Climbing games, in which each play must beat the last. `common` has what their rules share."""
