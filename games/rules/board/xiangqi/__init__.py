"""Xiangqi (象棋). See docs/reference/games/xiangqi.md."""
