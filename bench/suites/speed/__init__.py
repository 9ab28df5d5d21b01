"""What `bench/speed` runs."""
