"""`bowang demo`: a separate hall, filled with sample play and orders."""

__all__ = ["folder", "past"]
