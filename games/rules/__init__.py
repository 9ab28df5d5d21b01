"""The rules of every game, in pure Python."""
