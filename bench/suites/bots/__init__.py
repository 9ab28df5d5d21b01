"""`bench/bots`: measure the bots' strength."""
