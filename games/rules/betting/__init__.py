"""Betting games: a folder of rules for each game."""
