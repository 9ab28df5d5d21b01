"""The front page, the operator's announcements and game settings, and each player's own socket."""

__all__ = ["models", "user_consumer"]
