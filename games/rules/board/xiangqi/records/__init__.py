"""Xiangqi's record formats: PGN, in three notations, and FEN."""
