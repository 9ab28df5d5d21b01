"""The game that `scripts/new-game` copies. It is not in the registry, so no hall offers it."""
