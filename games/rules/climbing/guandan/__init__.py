"""Guandan (掼蛋): two pairs of partners, two decks, and levels to climb."""
