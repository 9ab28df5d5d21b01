"""Mahjong: a folder of rules for each game. `common` has what they share."""
