"""Private rooms and their score cards."""

__all__ = ["api", "forms", "models", "services", "settings", "summary", "views"]
