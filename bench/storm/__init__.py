"""What `bench/chaos` runs."""
