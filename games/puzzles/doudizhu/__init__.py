"""Dou Dizhu endgames (残局)."""
