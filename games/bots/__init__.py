"""One policy a game. A policy sees only what its seat sees."""
