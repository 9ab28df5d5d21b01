"""`bench/frames`: count the frames that a slow phone drops in a deal and in a win."""
