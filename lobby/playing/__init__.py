"""A live table's page, and the strip that leads back to it from every other page."""

__all__ = ["own_seat", "payloads"]
