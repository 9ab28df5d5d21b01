"""Answers about the games' rules, and directions around the hall."""
