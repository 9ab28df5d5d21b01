"""Gomoku (五子棋), freestyle or with the forbidden moves of renju. See docs/reference/games/gomoku.md."""
