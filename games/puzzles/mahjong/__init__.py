"""Mahjong discards (何切)."""
