"""Xiangqi (象棋). See docs/xiangqi.md."""
