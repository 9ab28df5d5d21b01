"""Read what a player typed: its spelling, the names in it, and the cues of each topic."""
