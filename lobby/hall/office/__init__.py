"""The back-office's pages of announcements, and of games and tiers."""
