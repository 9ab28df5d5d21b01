"""Private rooms and their score cards."""

__all__ = ["models", "services", "views"]
