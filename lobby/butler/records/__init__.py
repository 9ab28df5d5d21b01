"""Answers from a player's own records: beans, hands, orders, limits, their day and their puzzles."""
