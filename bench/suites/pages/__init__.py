"""What `bench/pages` runs."""
