"""`bench/chaos`: break a hall of many nodes during play, and check that nothing is lost."""
