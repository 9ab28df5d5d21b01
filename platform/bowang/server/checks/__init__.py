"""What start-up checks before it opens a data folder."""
