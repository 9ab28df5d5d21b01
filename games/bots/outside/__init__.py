"""Run other people's programs, such as engines and the arena's players, within limits."""
