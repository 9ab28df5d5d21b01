"""Practice with bots, and quick match with strangers."""

__all__ = ["matching", "models", "practice", "quick_start"]
