"""The warning before a player gives up one seat for another, for pages and for the API."""

__all__ = ["keep_seat", "moving", "question"]
