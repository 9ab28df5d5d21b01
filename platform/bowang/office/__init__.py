"""The back-office. Each page is a thin caller of one service."""
