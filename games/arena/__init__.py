"""Play bots and programs against each other with no server, for `bowang arena` and `bench/bots`."""
