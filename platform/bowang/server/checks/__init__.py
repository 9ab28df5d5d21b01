"""What start-up checks before it opens a data folder."""

__all__ = ["database_file", "secret_key"]
