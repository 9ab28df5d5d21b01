"""Xiangqi mates by checks (连将杀)."""
