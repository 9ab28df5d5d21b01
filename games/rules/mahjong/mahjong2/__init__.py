"""Two-player mahjong (二人麻将), played with 72 tiles."""
