"""Helpers for Celery tasks."""

__all__ = ["low_priority", "queues"]
