"""The wallet's pages. Each is a thin caller of one service."""
