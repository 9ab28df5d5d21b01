"""Bowang 博王棋牌: the project that wires the apps into one hall."""
