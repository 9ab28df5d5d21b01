"""Happy two-player mahjong (欢乐二人麻将)."""
