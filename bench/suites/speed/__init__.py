"""`bench/speed`: measure moves a second and latency against other game servers."""
