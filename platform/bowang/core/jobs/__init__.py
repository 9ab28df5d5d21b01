"""Helpers for Celery tasks."""
