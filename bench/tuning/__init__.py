"""Scripts that fit the bots' weights, on deals that no benchmark uses."""
