"""Sichuan mahjong, fought to the end (血战到底)."""
