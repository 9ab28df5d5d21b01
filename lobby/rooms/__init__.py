"""Private rooms, their presets and their score cards."""

__all__ = ["api", "forms", "models", "presets", "services", "settings", "summary", "views"]
