"""Private rooms and their score cards."""

__all__ = ["api", "models", "services", "settings", "views"]
