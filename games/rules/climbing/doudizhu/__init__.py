"""Dou Dizhu (斗地主) and its wild, no-shuffle and two-player variants."""
