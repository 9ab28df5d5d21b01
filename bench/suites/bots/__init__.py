"""Bots against each other and against outside baselines."""
